import type { Checkout } from '@/lib/domain/payments/checkout';
import type { Entry } from '@/lib/domain/payments/ledger';
import type { Payee } from '@/lib/domain/payments/provider';
import { table } from './definition';

export const PAYMENT_TABLES = {
  ledger: table<Entry>()({
    key: 'id',
    indexes: ['orderId', 'sellerId,createdAt', 'kind,createdAt'],
    columns: {
      id: 'text',
      kind: 'text',
      debit: 'text',
      credit: 'text',
      amount: 'integer',
      provider: 'text',
      orderId: 'text',
      soldOn: 'text',
      createdAt: 'time',
      parcelId: 'text | absent',
      sellerId: 'text | absent',
      lineId: 'text | absent',
      quantity: 'integer | absent',
      payee: 'text | absent',
    },
  }),
  checkouts: table<Checkout>()({
    key: 'id',
    indexes: ['buyerId'],
    columns: {
      id: 'text',
      buyerId: 'text',
      provider: 'text',
      reference: 'text',
      amount: 'integer',
      address: 'object',
      agreed: 'list',
      failure: 'text | null',
      createdAt: 'time',
    },
  }),
  payees: table<Payee>()({
    key: 'accountId,provider',
    indexes: ['reference'],
    columns: { accountId: 'text', provider: 'text', reference: 'text', isReady: 'boolean' },
  }),
};
