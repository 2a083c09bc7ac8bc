import { isAgainst, searchKeysOf, type Decision } from '@/lib/domain/moderation/decision';
import type { StaffLists } from '@/lib/domain/moderation/staff-lists';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import type { Report } from '@/lib/domain/safety/report';
import type { Instant } from '@/lib/domain/time';
import { table } from './definition';

export const MODERATION_TABLES = {
  reports: table<Report>()({
    key: 'id',
    indexes: ['status', 'band,createdAt', 'targetId', 'reporterId', 'subjectId', 'photoIds'],
    columns: {
      id: 'text',
      kind: 'text',
      targetId: 'text',
      subjectId: 'text',
      reporterId: 'text | null',
      reason: 'text',
      details: 'text',
      evidence: 'text',
      pictures: 'texts',
      contact: 'object | absent',
      inGoodFaith: 'boolean | absent',
      group: 'text | absent',
      hides: 'boolean | absent',
      status: 'text',
      band: 'text | null',
      createdAt: 'time',
    },
    derived: { photoIds: ['texts', ({ pictures }) => photoIdsOf(pictures)] },
  }),
  decisions: table<Decision>()({
    key: 'id',
    indexes: [
      'createdAt',
      'accountId,createdAt',
      'againstId,createdAt',
      'waitingSince',
      'searchKeys',
      'photoIds',
    ],
    columns: {
      id: 'text',
      createdAt: 'time',
      staffId: 'text',
      accountId: 'text',
      measure: 'text',
      targetKind: 'text',
      targetIds: 'texts',
      origin: 'text',
      reportIds: 'texts',
      ground: 'text',
      reason: 'text',
      until: 'time | null',
      title: 'text',
      evidence: 'text',
      pictures: 'texts',
      tookTrust: 'boolean',
      status: 'text',
      waitingSince: 'time | null',
      steps: 'list',
    },
    derived: {
      againstId: ['text | null', (decision) => (isAgainst(decision) ? decision.accountId : null)],
      searchKeys: ['texts', searchKeysOf],
      photoIds: ['texts', ({ pictures }) => photoIdsOf(pictures)],
    },
  }),
  notes: table<{
    id: string;
    accountId: string;
    staffId: string;
    text: string;
    createdAt: Instant;
  }>()({
    key: 'id',
    indexes: ['accountId,createdAt'],
    columns: { id: 'text', accountId: 'text', staffId: 'text', text: 'text', createdAt: 'time' },
  }),
  staffLists: table<StaffLists & { key: 'lists' }>()({
    key: 'key',
    columns: { key: 'text', watchWords: 'texts', savedReasons: 'texts' },
  }),
};
