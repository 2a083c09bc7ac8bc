import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { FailureCode } from '@/lib/domain/failure';

const STATUSES: [ContentfulStatusCode, FailureCode[]][] = [
  [400, ['invalid-input', 'bad-request']],
  [
    401,
    [
      'signed-out',
      'invalid-login',
      'invalid-credentials',
      'invalid-recovery',
      'code-required',
      'enrolment-needed',
      'one-time-code-wrong',
    ],
  ],
  [
    403,
    [
      'not-admin',
      'not-owner',
      'not-yours',
      'foreign-origin',
      'suspended',
      'wrong-password',
      'command-only',
    ],
  ],
  [404, ['unknown-operation', 'listing-not-found', 'gone']],
  [413, ['too-large', 'photo-large', 'photos-full']],
  [415, ['photo-not-image', 'photo-damaged']],
  [429, ['rate-limited', 'too-many-attempts', 'too-many-requests', 'too-many-declines']],
  [500, ['unexpected']],
  [502, ['provider-away']],
  [503, ['offline']],
];

/** Any other refusal is a rule of the market's that the request runs against. */
export function statusOf(code: FailureCode): ContentfulStatusCode {
  return STATUSES.find(([, codes]) => codes.includes(code))?.[0] ?? 409;
}
