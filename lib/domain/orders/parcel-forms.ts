import * as v from 'valibot';
import { LIMITS } from '../limits';
import { attachedPhotosField } from '../photos/picture';
import { paragraphs, reasonField } from '../text-fields';
import { countField, idField, listField, parseInput, problem, textField } from '../validation';
import type { ParcelAction } from './life-cycle';
import type { Mover } from './parcel';
import { CARRIERS, type Tracking } from './tracking';

export const lineUnitsField = listField(
  v.strictObject({ lineId: idField, quantity: countField(0, LIMITS.stockMax) }),
  LIMITS.selection,
);

/** What a dialog asks for before a parcel moves. Each action reads only its own part. */
export const moveFormSchema = v.strictObject({
  carrier: v.optional(v.picklist(CARRIERS)),
  trackingNumber: v.optional(textField(problem('tracking-invalid'))),
  reason: v.optional(paragraphs()),
  photos: attachedPhotosField,
  acknowledged: v.optional(v.boolean()),
  /** What a withdrawal is about, if not all of the parcel. */
  lines: v.optional(lineUnitsField),
  /** Sealed hygiene goods that the buyer has opened, and so keeps. */
  openedLineIds: v.optional(listField(idField, LIMITS.cartLines)),
});

export type MoveForm = Partial<v.InferOutput<typeof moveFormSchema>>;

export const shipmentSchema = v.object({
  carrier: v.picklist(CARRIERS),
  trackingNumber: v.pipe(
    textField(problem('tracking-invalid')),
    v.transform((text) => text.replace(/\s/g, '')),
    v.regex(/^[\w-]{1,40}$/, problem('tracking-invalid')),
  ),
});

const withdrawalSchema = v.object({
  acknowledged: v.literal(true, problem('acknowledgement-required')),
});

export function parseMove(
  action: ParcelAction,
  mover: Mover,
  { carrier, trackingNumber = '', reason = '', acknowledged }: MoveForm,
): { note: string; tracking?: Tracking } {
  if (action === 'ship') {
    const shipment = parseInput(shipmentSchema, { carrier, trackingNumber });
    return { note: '', tracking: { carrier: shipment.carrier, number: shipment.trackingNumber } };
  }
  if (action === 'withdraw') parseInput(withdrawalSchema, { acknowledged });
  if (action === 'reportProblem' || mover === 'admin') {
    parseInput(v.object({ reason: reasonField }), { reason });
  }
  return { note: reason };
}
