import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import type { Payee } from '@/lib/domain/payments/provider';
import { secretField } from '@/lib/domain/validation';
import type { Writer } from '@/lib/storage/store';
import { confirmPassword } from '../account/credentials';
import { ensureJob, type JobHandler } from '../jobs/queue';
import { post } from '../mail/post';
import { command, NO_INPUT, type Setup } from '../operation';
import { askGateway, currentProvider, gatewayNamed } from './providers';

function findPayee(setup: Setup, accountId: string): Promise<Payee | undefined> {
  return setup.store.read((tables) => tables.get('payees', [accountId, currentProvider(setup)]));
}

/** For when what a seller's shares waited for may have come. */
export async function wakePayouts(tables: Writer, accountId: string): Promise<void> {
  for (const { kind, subjectId } of await tables.find('jobs', 'accountId', [accountId]))
    if (kind === 'payout') await ensureJob(tables, kind, subjectId);
}

async function noteReadiness(tables: Writer, checked: Payee): Promise<void> {
  const { accountId, provider, isReady } = checked;
  const payee = await tables.get('payees', [accountId, provider]);
  if (!payee || payee.isReady === isReady) return;
  await tables.put('payees', checked);
  if (isReady) await wakePayouts(tables, accountId);
}

/** Gives the address of the provider's page where the seller's bank details are set or changed. */
export const openPayoutAccount = command({
  access: 'member',
  input: v.strictObject({ currentPassword: secretField }),
  async prepare(context, { currentPassword }) {
    const { setup, actor } = context;
    await confirmPassword(context, currentPassword);
    return askGateway(setup, async (gateway) => {
      const reference =
        (await findPayee(setup, actor.id))?.reference ?? (await gateway.openPayee());
      const url = await gateway.linkForPayee(reference, `${setup.publicUrl}/payouts`);
      return {
        url,
        payee: { accountId: actor.id, provider: gateway.name, reference, isReady: false },
      };
    });
  },
  async run({ tables, actor }, _, { url, payee }) {
    const stored = await tables.get('payees', [actor.id, payee.provider]);
    if (!stored) await tables.add('payees', payee);
    else if (stored.reference !== payee.reference) throw new Failure('edit-conflict');
    await post(tables, actor, { kind: 'payout-account' });
    return url;
  },
});

/** Coming back from the provider's page proves nothing, so the provider is asked. */
export const checkPayoutAccount = command({
  access: 'member',
  input: NO_INPUT,
  prepare: ({ setup, actor }) =>
    askGateway(setup, async (gateway) => {
      const payee = await findPayee(setup, actor.id);
      return payee && { ...payee, isReady: await gateway.isPayeeReady(payee.reference) };
    }),
  run: async ({ tables }, _, checked) => checked && noteReadiness(tables, checked),
});

/** The same, after a webhook. */
export const payeeJob: JobHandler<Payee | undefined> = {
  async prepare(setup, { subjectId }) {
    const payee = await findPayee(setup, subjectId);
    if (!payee) return undefined;
    return {
      ...payee,
      isReady: await gatewayNamed(setup, payee.provider).isPayeeReady(payee.reference),
    };
  },
  run: async (tables, _, checked) => void (checked && (await noteReadiness(tables, checked))),
};
