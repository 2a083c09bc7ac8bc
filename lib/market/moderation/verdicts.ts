import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import { CASE_KINDS, needsReason, VERDICTS, type Verdict } from '@/lib/domain/moderation/desk';
import { daysField, groundField, type Grounds } from '@/lib/domain/moderation/grounds';
import { hasGrave, type Report } from '@/lib/domain/safety/report';
import { paragraphs } from '@/lib/domain/text-fields';
import { idField, problem, type Problem } from '@/lib/domain/validation';
import type { Acting } from '../admin/audit';
import { command } from '../operation';
import { dismiss, removeReported } from './content-measures';
import { approve, reject } from './listing-measures';
import { findOpenCase } from './open-case';
import { settleProblem } from './problems';
import { suspend, warn } from './sanctions';
import { lookAgain } from './second-look';

const refuse = (field: string, found: Problem): Failure =>
  new Failure('invalid-input', { field, problem: problem(found) });

interface Upholding {
  sanction?: 'warning' | 'suspension';
  days?: number;
}

async function uphold(
  context: Acting,
  { gravest, reports }: { gravest: Report; reports: Report[] },
  grounds: Grounds,
  { sanction, days }: Upholding,
): Promise<void> {
  if (gravest.kind === 'seller' && !sanction) throw refuse('sanction', 'sanction-required');
  await removeReported(context, reports, grounds);
  const against = { ...grounds, accountId: gravest.subjectId, reports };
  if (sanction === 'warning') await warn(context, against);
  if (sanction === 'suspension') await suspend(context, against, days);
}

export const caseNameEntries = { kind: v.picklist(CASE_KINDS), id: idField };

/** Settles a case as the moderator saw it. Whoever comes second is told so, and changes nothing. */
export const decideCase = command({
  access: 'staff',
  input: v.strictObject({
    ...caseNameEntries,
    version: idField,
    verdict: v.picklist(Object.values(VERDICTS).flat()),
    ground: groundField,
    reason: v.optional(paragraphs(), ''),
    /** Beside the removal of what was reported. */
    sanction: v.optional(v.picklist(['warning', 'suspension'])),
    days: daysField,
  }),
  async run(context, { kind, id, version, verdict, ground, reason, ...upholding }) {
    const verdicts: readonly Verdict[] = VERDICTS[kind];
    if (!verdicts.includes(verdict)) throw refuse('verdict', 'status-required');
    const open = await findOpenCase(context.tables, { kind, id });
    if (!open) throw new Failure('case-settled');
    if (open.version !== version) throw new Failure('case-changed');
    const isGrave = open.kind === 'report' && hasGrave(open.reports);
    if (needsReason(verdict, isGrave) && !reason) throw refuse('reason', 'reason-required');

    const grounds = { ground, reason };
    switch (open.kind) {
      case 'listing':
        return verdict === 'approve'
          ? approve(context, [open.listing])
          : reject(context, [open.listing], grounds);
      case 'report':
        return verdict === 'dismiss'
          ? dismiss(context, open.reports, reason)
          : uphold(context, open, grounds, upholding);
      case 'problem':
        return settleProblem(
          context,
          open.parcel,
          verdict === 'refund' ? 'setRefunded' : 'setCompleted',
          reason,
        );
      case 'appeal':
        return lookAgain(
          context,
          open.decision,
          verdict === 'overturn' ? verdict : 'confirm',
          reason,
        );
    }
  },
});
