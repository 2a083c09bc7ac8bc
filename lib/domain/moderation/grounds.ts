import * as v from 'valibot';
import { REPORT_REASONS } from '../safety/report';
import { countField } from '../validation';

/** The rule in the terms that a decision rests on. */
export const GROUNDS = [...REPORT_REASONS, 'outside-trade', 'buyer-protection'] as const;
export type Ground = (typeof GROUNDS)[number];

export interface Grounds {
  /** Left out, it follows from the reports or the flags. */
  ground?: Ground;
  reason: string;
}

export const groundField = v.optional(v.picklist(GROUNDS));

export const SUSPENSION_DAYS = [1, 3, 7, 30, 90];

/** Left out, a suspension lasts until it is lifted. */
export const daysField = v.optional(countField(1, 365));

export function groundOfFlags(flags: string[]): Ground {
  if (flags.length === 0) return 'other';
  return flags.some((flag) => flag.startsWith('word:')) ? 'prohibited' : 'outside-trade';
}
