import Stripe from 'stripe';
import { Setback } from '@/lib/domain/jobs/job';
import type { Gateway, Movement, PaymentRef, PaymentState } from '@/lib/domain/payments/provider';
import { referenceOf } from '@/lib/domain/reference';
import { isLiveKey } from '../settings';
import {
  declineOf,
  idOf,
  movementsOfDispute,
  movementsOfIntent,
  movementsOfRefund,
  movementsOfReversal,
  movementsOfTransfer,
  stateOf,
  toSetback,
  WITH_CHARGE,
} from './translate';

export interface StripeAccess {
  secretKey: string;
  publishableKey: string;
  /** The port of a stand-in for Stripe on this machine. */
  localPort?: number;
  timeout?: number;
}

const expand = [WITH_CHARGE];
const limit = 100;

function answerTo<Answer>(request: Promise<Answer>): Promise<Answer> {
  return request.catch((error: unknown) => {
    throw toSetback(error);
  });
}

/** Every page of a list. */
async function* each<Item>(list: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* list;
  } catch (error) {
    throw toSetback(error);
  }
}

/** For a step that the payment's state may no longer allow. */
function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Setback && error.isFinal)) throw error;
}

/** Stripe is told ids and amounts, and nothing of the goods or the people. */
export function stripeGateway(access: StripeAccess): Gateway {
  const { secretKey, publishableKey, localPort: port, timeout = 15_000 } = access;
  const { v1: stripe } = new Stripe(secretKey, {
    ...{ timeout, maxNetworkRetries: 1, telemetry: false },
    ...(port && { host: '127.0.0.1', port, protocol: 'http' }),
  });
  const { paymentIntents: intents, refunds, disputes, transfers, accounts } = stripe;

  const retrieve = (id: string): Promise<Stripe.PaymentIntent> =>
    answerTo(intents.retrieve(id, { expand }));
  const inspect = async (id: string): Promise<PaymentState> => stateOf(await retrieve(id));

  async function release(id: string, idempotencyKey: string): Promise<PaymentState> {
    await answerTo(intents.cancel(id, {}, { idempotencyKey })).catch(ignoreRefusal);
    return inspect(id);
  }

  async function isPayeeReady(payee: string): Promise<boolean> {
    return (await answerTo(accounts.retrieve(payee))).capabilities?.transfers === 'active';
  }

  return {
    name: isLiveKey(secretKey) ? 'stripe' : 'stripe-test',
    ...{ publishableKey, inspect, release, isPayeeReady },

    takesPayments: async () => (await answerTo(accounts.retrieveCurrent())).charges_enabled,

    async open(orderId, amount) {
      const request = intents.create(
        {
          ...{ amount, currency: 'sek', capture_method: 'manual' },
          allowed_payment_method_types: ['card'],
          statement_descriptor_suffix: `ORDER ${referenceOf(orderId)}`,
          transfer_group: orderId,
          metadata: { sammet_order: orderId },
        },
        { idempotencyKey: `${orderId}:open` },
      );
      return (await answerTo(request)).id;
    },

    async authorise(id, paymentMethodId) {
      const parameters = { payment_method: paymentMethodId, use_stripe_sdk: true, expand };
      try {
        return stateOf(await intents.confirm(id, parameters, { idempotencyKey: `${id}:confirm` }));
      } catch (error) {
        if (error instanceof Stripe.errors.StripeCardError)
          return { is: 'failed', why: declineOf(error) };
        throw toSetback(error);
      }
    },

    async capture(id, idempotencyKey) {
      await answerTo(intents.capture(id, {}, { idempotencyKey })).catch(ignoreRefusal);
      const state = await inspect(id);
      return state.is === 'authorised' ? release(id, `${idempotencyKey}:cancel`) : state;
    },

    async listMovements({ orderId, reference }) {
      const movements = movementsOfIntent(await retrieve(reference));
      for await (const refund of each(refunds.list({ payment_intent: reference, limit })))
        movements.push(...movementsOfRefund(refund));
      for await (const dispute of each(disputes.list({ payment_intent: reference, limit })))
        movements.push(...movementsOfDispute(dispute));
      for await (const transfer of each(transfers.list({ transfer_group: orderId, limit })))
        movements.push(...movementsOfTransfer(transfer));
      return movements;
    },

    async *listAllMovements(since) {
      const recent = { created: { gte: Math.ceil(Date.parse(since) / 1000) }, limit };
      const about = (payment: Partial<PaymentRef>) => (moved: Movement) => ({
        ...moved,
        ...payment,
      });
      for await (const intent of each(intents.list({ ...recent, expand: [`data.${WITH_CHARGE}`] })))
        yield* movementsOfIntent(intent).map(
          about({ reference: intent.id, orderId: intent.metadata.sammet_order }),
        );
      for await (const refund of each(refunds.list(recent)))
        yield* movementsOfRefund(refund).map(about({ reference: idOf(refund.payment_intent) }));
      for await (const dispute of each(disputes.list(recent)))
        yield* movementsOfDispute(dispute).map(about({ reference: idOf(dispute.payment_intent) }));
      for await (const transfer of each(transfers.list(recent)))
        yield* movementsOfTransfer(transfer).map(
          about({ orderId: transfer.transfer_group ?? undefined }),
        );
    },

    async refund({ reference, amount, key }) {
      const request = refunds.create(
        { payment_intent: reference, amount },
        { idempotencyKey: key },
      );
      return movementsOfRefund(await answerTo(request));
    },

    async payOut({ orderId, reference, parcelId, payee = '', amount, key }) {
      const request = transfers.create(
        {
          ...{ amount, currency: 'sek', destination: payee, transfer_group: orderId },
          // Tied to its charge, it need not wait for that money to become available.
          source_transaction: idOf((await retrieve(reference)).latest_charge),
          metadata: { sammet_parcel: parcelId },
        },
        { idempotencyKey: key },
      );
      return movementsOfTransfer(await answerTo(request));
    },

    async reverse({ orderId, parcelId, amount, key }) {
      for await (const transfer of each(transfers.list({ transfer_group: orderId, limit }))) {
        const left = transfer.amount - transfer.amount_reversed;
        if (transfer.metadata.sammet_parcel !== parcelId || left === 0) continue;
        const request = transfers.createReversal(
          transfer.id,
          { amount: Math.min(amount, left) },
          { idempotencyKey: key },
        );
        return movementsOfReversal(await answerTo(request)).map((moved) => ({
          ...moved,
          parcelId,
        }));
      }
      throw new Setback('nothing-to-reverse', true);
    },

    async openPayee() {
      const request = accounts.create({
        country: 'SE',
        controller: {
          fees: { payer: 'application' },
          losses: { payments: 'application' },
          stripe_dashboard: { type: 'express' },
        },
        capabilities: { transfers: { requested: true } },
      });
      return (await answerTo(request)).id;
    },

    async linkForPayee(account, url) {
      if (await isPayeeReady(account))
        return (await answerTo(accounts.createLoginLink(account))).url;
      const request = stripe.accountLinks.create({
        ...{ account, type: 'account_onboarding', return_url: url, refresh_url: url },
      });
      return (await answerTo(request)).url;
    },
  };
}
