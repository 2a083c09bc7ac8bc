import type Stripe from 'stripe';

// What a Stripe account holds, and the rules of the few calls that the shop makes.

export type Form = Record<string, string>;

export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly status = 400,
    readonly more = {},
  ) {
    super(code);
  }
}

export const STRIPE_FEE = 180;
export const DISPUTE_FEE = 20_000;

const DECLINES: Record<string, string> = {
  pm_card_chargeDeclined: 'generic_decline',
  pm_card_chargeDeclinedInsufficientFunds: 'insufficient_funds',
};

const total = (items: { amount: number }[]) => items.reduce((sum, { amount }) => sum + amount, 0);

export class FakeBooks {
  readonly intents: Stripe.PaymentIntent[] = [];
  readonly refunds: Stripe.Refund[] = [];
  readonly disputes: Stripe.Dispute[] = [];
  readonly transfers: Stripe.Transfer[] = [];
  readonly accounts: Stripe.Account[] = [];
  private count = 0;

  private make<Resource>(prefix: string, fields: Partial<Resource>, list: Resource[] = []) {
    const made = {
      id: `${prefix}_${++this.count}`,
      created: Math.floor(Date.now() / 1000),
      ...fields,
    };
    list.push(made as Resource);
    return made as Resource;
  }

  find<Resource extends { id: string }>(list: Resource[], id: string) {
    const found = list.find((each) => each.id === id);
    if (!found) throw new Refusal('resource_missing', 404);
    return found;
  }

  private intentIn(id: string, ...statuses: Stripe.PaymentIntent.Status[]) {
    const intent = this.find(this.intents, id);
    if (!statuses.includes(intent.status)) throw new Refusal('payment_intent_unexpected_state');
    return intent;
  }

  private fee = (fee: number) =>
    this.make<Stripe.BalanceTransaction>('txn', { fee, currency: 'sek' });

  createIntent(form: Form) {
    const amount = Number(form.amount);
    if (amount < 300) throw new Refusal('amount_too_small');
    if (form.capture_method !== 'manual') throw new Refusal('parameter_missing');
    const fields = {
      ...{ amount, currency: form.currency, amount_capturable: 0, amount_received: 0 },
      statement_descriptor_suffix: form.statement_descriptor_suffix,
      metadata: { sammet_order: form['metadata[sammet_order]']! },
      client_secret: `secret_${this.count + 1}`,
      status: 'requires_payment_method',
    } as const;
    return this.make<Stripe.PaymentIntent>('pi', fields, this.intents);
  }

  private authorise(intent: Stripe.PaymentIntent) {
    const card = { brand: 'visa', last4: '4242' } as Stripe.Charge.PaymentMethodDetails.Card;
    const latest_charge = this.make<Stripe.Charge>('ch', {
      payment_method_details: { type: 'card', card },
    });
    return Object.assign(intent, {
      status: 'requires_capture',
      amount_capturable: intent.amount,
      latest_charge,
    });
  }

  confirm(id: string, { payment_method: card }: Form) {
    const intent = this.intentIn(id, 'requires_payment_method');
    if (card === 'pm_card_visa') return this.authorise(intent);
    if (card === 'pm_card_authenticationRequired')
      return Object.assign(intent, { status: 'requires_action' });
    if (!DECLINES[card!]) throw new Refusal('resource_missing');
    const error = {
      type: 'card_error',
      code: 'card_declined',
      decline_code: DECLINES[card!],
    } as const;
    intent.last_payment_error = error;
    throw new Refusal(error.code, 402, error);
  }

  /** What the buyer's browser and bank do between them. */
  answerChallenge(secret: string, isPassed: boolean) {
    const { id } = this.intents.find(({ client_secret }) => client_secret === secret)!;
    const intent = this.intentIn(id, 'requires_action');
    if (isPassed) return this.authorise(intent);
    const last_payment_error = { code: 'payment_intent_authentication_failure' };
    return Object.assign(intent, { status: 'requires_payment_method', last_payment_error });
  }

  capture(id: string) {
    const intent = this.intentIn(id, 'requires_capture');
    Object.assign(intent.latest_charge!, { balance_transaction: this.fee(STRIPE_FEE) });
    return Object.assign(intent, {
      status: 'succeeded',
      amount_received: intent.amount_capturable,
      amount_capturable: 0,
    });
  }

  cancel(id: string) {
    const intent = this.intentIn(
      id,
      'requires_payment_method',
      'requires_action',
      'requires_capture',
    );
    return Object.assign(intent, { status: 'canceled', amount_capturable: 0 });
  }

  refund({ payment_intent: id, amount }: Form) {
    const intent = this.intentIn(id!, 'succeeded');
    if (
      this.disputes.some(
        (dispute) => dispute.payment_intent === id && dispute.status === 'needs_response',
      )
    )
      throw new Refusal('charge_disputed');
    const earlier = this.refunds.filter(
      (refund) => refund.payment_intent === id && refund.status !== 'failed',
    );
    if (total(earlier) + Number(amount) > intent.amount_received)
      throw new Refusal('amount_too_large');
    return this.make<Stripe.Refund>(
      're',
      { payment_intent: id, amount: Number(amount), status: 'succeeded' },
      this.refunds,
    );
  }

  dispute(intent: Stripe.PaymentIntent, amount = intent.amount) {
    const fields = {
      payment_intent: intent.id,
      amount,
      balance_transactions: [{ ...this.fee(DISPUTE_FEE), amount: -amount }],
    };
    return this.make<Stripe.Dispute>('dp', { ...fields, status: 'needs_response' }, this.disputes);
  }

  transfer(form: Form) {
    const { destination, transfer_group, source_transaction } = form;
    if (this.find(this.accounts, destination!).capabilities?.transfers !== 'active')
      throw new Refusal('insufficient_capabilities_for_transfer');
    const source = this.intents.find(
      ({ latest_charge }) => Object(latest_charge).id === source_transaction,
    );
    const earlier = this.transfers.filter(
      (transfer) => transfer.source_transaction === source_transaction,
    );
    if (total(earlier) + Number(form.amount) > (source?.amount_received ?? 0))
      throw new Refusal('amount_too_large');
    const fields = {
      amount_reversed: 0,
      ...{ amount: Number(form.amount), destination, transfer_group, source_transaction },
      metadata: { sammet_parcel: form['metadata[sammet_parcel]']! },
      reversals: { object: 'list' as const, data: [], has_more: false, url: '' },
    };
    return this.make<Stripe.Transfer>('tr', fields, this.transfers);
  }

  reverse(id: string, { amount }: Form) {
    const transfer = this.find(this.transfers, id);
    if (transfer.amount_reversed + Number(amount) > transfer.amount)
      throw new Refusal('amount_too_large');
    transfer.amount_reversed += Number(amount);
    return this.make<Stripe.TransferReversal>(
      'trr',
      { amount: Number(amount) },
      transfer.reversals.data,
    );
  }

  createAccount() {
    return this.make<Stripe.Account>(
      'acct',
      { capabilities: { transfers: 'inactive' } },
      this.accounts,
    );
  }

  /** What a seller does on Stripe's own pages. */
  onboard(account = this.accounts.at(-1)!) {
    return Object.assign(account, { capabilities: { transfers: 'active' } });
  }

  /** The amounts that buyers have been charged, and those that are only reserved. */
  cards() {
    const amountsIn = (wanted: string) =>
      this.intents.filter(({ status }) => status === wanted).map(({ amount }) => amount);
    return { charged: amountsIn('succeeded'), reserved: amountsIn('requires_capture') };
  }
}
