import * as v from 'valibot';
import { paragraphs, parseInput, problem, reasonField } from '../validation';
import { isAdminAction, type ParcelAction } from './life-cycle';
import { CARRIERS, type Tracking } from './parcel';

/** What a dialog asks for before a parcel moves. Each action reads only its own part. */
export interface MoveForm {
  carrier?: string;
  trackingNumber?: string;
  reason?: string;
  acknowledged?: boolean;
  /** Sealed hygiene goods that the buyer has opened, and so keeps. */
  openedLineIds?: string[];
}

const trackingSchema = v.object({
  carrier: v.picklist(CARRIERS),
  number: v.pipe(
    v.string(),
    v.transform((text) => text.replace(/\s/g, '')),
    v.regex(/^[\w-]{1,40}$/, problem('tracking-invalid')),
  ),
});

export function parseMove(
  action: ParcelAction,
  form: MoveForm,
): { note: string; tracking?: Tracking } {
  const { carrier, trackingNumber: number = '', reason = '', acknowledged } = form;
  if (action === 'ship')
    return { note: '', tracking: parseInput(trackingSchema, { carrier, number }) };
  if (action === 'withdraw')
    parseInput(v.literal(true, problem('acknowledgement-required')), acknowledged);
  const needsReason = action === 'reportProblem' || isAdminAction(action);
  return { note: parseInput(needsReason ? reasonField : paragraphs(), reason) };
}

export const reviewSchema = v.object({
  stars: v.picklist([1, 2, 3, 4, 5], problem('stars-required')),
  text: paragraphs(),
});
