import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { groundField } from '@/lib/domain/moderation/grounds';
import { FULL_TRUST, NO_TRUST } from '@/lib/domain/moderation/trust';
import { paragraphs, reasonField } from '@/lib/domain/text-fields';
import { addTime, MINUTE, now } from '@/lib/domain/time';
import { idField, problem } from '@/lib/domain/validation';
import { audit } from '../admin/audit';
import { notify } from '../notifications/notify';
import { command, query } from '../operation';
import { removeWords } from './content-measures';
import { findMemberFile } from './member-file';
import { CASE_TOPICS } from './queue';
import { requireAccount, warn } from './sanctions';

const HISTORY_SHOWN = 100;

export const getMember = query({
  access: 'staff',
  input: v.strictObject({ accountId: idField }),
  run: (context, { accountId }) => findMemberFile(context, accountId, HISTORY_SHOWN),
  topics: () => CASE_TOPICS,
});

export const addNote = command({
  access: 'staff',
  input: v.strictObject({
    accountId: idField,
    text: v.pipe(paragraphs(), v.nonEmpty(problem('message-required'))),
  }),
  async run(context, { accountId, text }) {
    const { tables, actor } = context;
    await requireAccount(tables, accountId);
    await tables.add('notes', {
      id: newId(),
      accountId,
      staffId: actor.id,
      text,
      createdAt: now(),
    });
    await audit(context, 'add-note', { accountId });
  },
});

export const warnMember = command({
  access: 'staff',
  input: v.strictObject({ accountId: idField, ground: groundField, reason: reasonField }),
  async run(context, sanction) {
    const { id } = await requireAccount(context.tables, sanction.accountId);
    const recent = await context.tables.find('decisions', 'againstId,createdAt', [
      id,
      { from: addTime(now(), -MINUTE) },
    ]);
    const isRepeat = recent.some(
      ({ measure, reason }) => measure === 'warning' && reason === sanction.reason,
    );
    if (!isRepeat) await warn(context, sanction);
  },
});

/** Whoever loses it earns it anew. */
export const setTrust = command({
  access: 'staff',
  input: v.strictObject({
    accountId: idField,
    isTrusted: v.boolean(),
    reason: v.optional(paragraphs(), ''),
  }),
  async run(context, { accountId, isTrusted, reason }) {
    const { tables } = context;
    const account = await requireAccount(tables, accountId);
    if (Boolean(account.trust?.isTrusted) === isTrusted) return;
    await tables.put('accounts', { ...account, trust: isTrusted ? FULL_TRUST : NO_TRUST });
    await notify(tables, accountId, { kind: isTrusted ? 'trust-given' : 'trust-withdrawn' });
    await audit(context, isTrusted ? 'give-trust' : 'withdraw-trust', { accountId, reason });
  },
});

/** The seller's rating no longer counts it. */
export const removeReview = command({
  access: 'staff',
  input: v.strictObject({ parcelId: idField, ground: groundField, reason: reasonField }),
  async run(context, { parcelId: targetId, ...grounds }) {
    const review = await context.tables.get('reviews', targetId);
    if (!review) throw new Failure('gone');
    if (!review.isRemoved)
      await removeWords(context, { kind: 'review', targetId, subjectId: review.buyerId }, grounds);
  },
});
