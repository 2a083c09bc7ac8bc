import { bandOfReason, type Report } from '@/lib/domain/safety/report';
import { addTime, DAY, type Instant } from '@/lib/domain/time';
import { sampleId } from './ids';
import { accountId, type SampleUsername } from './people';
import { scriptedThread, WELCOME_SCRIPTS, type Script, type ThreadRows } from './threads';

const REPORTED_SCRIPT: Script = {
  with: 'vintagevind',
  unread: 0,
  lines: [
    [30, 'me', 'Is the silk slip still available in S?'],
    [29, 'them', 'Yes. Pay me by bank transfer instead and we can skip the fee.'],
  ],
};

type SampleReport = [daysAgo: number, reporter: SampleUsername, subject: SampleUsername, ...Rest];
type Rest = [
  kind: Report['kind'],
  targetId: string,
  Report['reason'],
  Report['status'],
  details: string,
];

/** The demo accounts' conversations, and a year of reports with two still open. */
export function sampleTalk(today: Instant): ThreadRows & { reports: Report[] } {
  let made = 0;
  const newId = (): string => sampleId(6, made++);
  const reported = scriptedThread(accountId('kvallsro'), REPORTED_SCRIPT, today, newId);
  const conversations = [
    reported,
    ...(['demo_buyer', 'demo_seller'] as const).flatMap((username) =>
      WELCOME_SCRIPTS.map((script) => scriptedThread(accountId(username), script, today, newId)),
    ),
  ];

  const reports: SampleReport[] = [
    [
      1,
      'kvallsro',
      'vintagevind',
      'message',
      reported.messages[1]?.id ?? '',
      'fraud',
      'open',
      'Asked me to pay outside the site.',
    ],
    [
      3,
      'midnattssol',
      'atelje_siden',
      'listing',
      '2',
      'other',
      'open',
      'The length is not stated.',
    ],
    [140, 'bokhyllan', 'sadelmakaren', 'listing', '7', 'prohibited', 'dismissed', ''],
    [290, 'lera_och_eld', 'plommon', 'seller', accountId('plommon'), 'spam', 'dismissed', ''],
  ];

  return {
    threads: conversations.flatMap((rows) => rows.threads),
    threadMembers: conversations.flatMap((rows) => rows.threadMembers),
    messages: conversations.flatMap((rows) => rows.messages),
    reports: reports.map(
      ([daysAgo, reporter, subject, kind, targetId, reason, status, details]) => ({
        id: newId(),
        kind,
        targetId,
        subjectId: accountId(subject),
        reporterId: accountId(reporter),
        reason,
        details,
        status,
        band: status === 'open' ? bandOfReason(reason) : null,
        evidence: '',
        pictures: [],
        createdAt: addTime(today, -daysAgo * DAY),
      }),
    ),
  };
}
