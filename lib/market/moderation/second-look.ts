import { costsTrust, type Decision, type DecisionStep } from '@/lib/domain/moderation/decision';
import { FULL_TRUST } from '@/lib/domain/moderation/trust';
import { isRefunded } from '@/lib/domain/orders/parcel-status';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import { audit, type Acting } from '../admin/audit';
import { notify } from '../notifications/notify';
import { applyMove } from '../orders/parcel-moves';
import { putListings } from '../selling/listing-writes';
import { announceMessage } from './content-measures';
import { storeDecision } from './decisions';
import { letOut } from './listing-measures';
import { reconsiderSuspension } from './sanctions';

/** Not those that have been edited since, nor those that a later decision keeps down. */
async function putListingsBack(
  tables: Writer,
  { targetIds }: Decision,
  later: Decision[],
): Promise<void> {
  const removals = later.filter(({ measure }) => measure === 'removal');
  const keptDown = await tables.getMany(
    'listings',
    removals.flatMap((other) => other.targetIds),
  );
  const leadIds = new Set(keptDown.map(({ leadId }) => leadId));
  const listings = (await tables.getMany('listings', targetIds)).filter(
    ({ status, leadId }) => status === 'rejected' && !leadIds.has(leadId),
  );
  if (targetIds.length === 1) return letOut(tables, listings);
  // The case shows only one of them, so each gets its own look.
  await putListings(
    tables,
    listings.map((before) => ({
      before,
      listing: { ...before, status: 'held', rejectionReason: '' },
    })),
  );
}

async function putBack(tables: Writer, decision: Decision, later: Decision[]): Promise<void> {
  const { targetKind, targetIds, evidence: content, pictures: photos } = decision;
  if (targetKind === 'listing') await putListingsBack(tables, decision, later);
  if (targetKind === 'review') {
    const reviews = await tables.getMany('reviews', targetIds);
    await tables.put(
      'reviews',
      reviews.map(({ isRemoved, ...review }) => review),
    );
  }
  if (targetKind === 'message' && (content || photos.length > 0)) {
    for (const message of await tables.getMany('messages', targetIds)) {
      await tables.put('messages', { ...message, content, photos, isRemoved: false });
      await announceMessage(tables, message);
    }
  }
}

/** A later decision that would have cost the trust takes it over. */
async function giveTrustBack(tables: Writer, accountId: string, later: Decision[]): Promise<void> {
  const [heir, account] = [later.find(costsTrust), await tables.get('accounts', accountId)];
  if (heir) await tables.put('decisions', { ...heir, tookTrust: true });
  else if (account) await tables.put('accounts', { ...account, trust: FULL_TRUST });
}

/** A refund cannot be taken back from a buyer, so the shop has to make that up by itself. */
async function reverse(tables: Writer, decision: Decision, reason: string): Promise<void> {
  const { measure, targetIds, accountId, tookTrust, createdAt: from } = decision;
  const since = await tables.find('decisions', 'againstId,createdAt', [accountId, { from }]);
  const later = since.filter(({ status }) => status === 'standing');
  if (tookTrust) await giveTrustBack(tables, accountId, later);
  if (measure === 'removal') await putBack(tables, decision, later);
  if (measure === 'suspension') await reconsiderSuspension(tables, accountId);
  if (measure === 'release') {
    for (const parcel of await tables.getMany('parcels', targetIds))
      if (!isRefunded(parcel)) await applyMove(tables, parcel, 'admin', 'setRefunded', { reason });
  }
}

export function withStep(
  { actor }: Acting,
  decision: Decision,
  kind: DecisionStep['kind'],
  text: string,
): Decision {
  return { ...decision, steps: [...decision.steps, { kind, at: now(), text, staffId: actor.id }] };
}

/** Answers an appeal, or a reopening. */
export async function lookAgain(
  context: Acting,
  decision: Decision,
  verdict: 'confirm' | 'overturn',
  reason: string,
): Promise<void> {
  const { tables } = context;
  const { id: referenceId, accountId } = decision;
  const isOverturned = verdict === 'overturn';
  await storeDecision(tables, {
    ...withStep(context, decision, verdict, reason),
    status: isOverturned ? 'overturned' : 'standing',
    waitingSince: null,
  });
  if (isOverturned) await reverse(tables, decision, reason);
  await notify(tables, accountId, {
    kind: isOverturned ? 'decision-overturned' : 'decision-confirmed',
  });
  await audit(context, `${verdict}-decision`, { accountId, referenceId, reason });
}
