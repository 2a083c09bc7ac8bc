import type { Job } from '@/lib/domain/jobs/job';
import type { MailedCode } from '@/lib/domain/mail/code';
import { table } from './definition';

export const JOB_TABLES = {
  jobs: table<Job>()({
    key: 'id',
    indexes: ['queue,dueAt', 'accountId', 'failingSince'],
    columns: {
      id: 'text',
      kind: 'text',
      queue: 'text',
      subjectId: 'text',
      accountId: 'text | absent',
      letter: 'object | absent',
      key: 'text',
      dueAt: 'time | null',
      isRunning: 'boolean',
      attempts: 'integer',
      setback: 'text | null',
      failingSince: 'time | null',
    },
  }),
  codes: table<MailedCode>()({
    key: 'ticket',
    columns: {
      ticket: 'text',
      counter: 'text',
      to: 'object | null',
      claim: 'object | null',
      code: 'text | null',
      guessesLeft: 'integer',
      expiresAt: 'time',
    },
  }),
};
