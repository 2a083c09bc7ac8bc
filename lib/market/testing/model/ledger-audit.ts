import { readWhole } from '@/lib/storage/helpers';
import { store } from '../market';
import { costOf, splitOf, sumOf, type Model } from './model';

/** Adds up the stored debits and credits by itself, and holds them against the model's orders. */
export async function auditLedger({ shipments }: Model) {
  const ledger = await store.read((tables) => readWhole(tables, 'ledger'));

  for (const orderId of new Set(shipments.map((shipment) => shipment.orderId))) {
    const entries = ledger.filter((entry) => entry.orderId === orderId);
    const parcels = shipments.filter((shipment) => shipment.orderId === orderId);
    const balance = (account: string, among = entries) =>
      sumOf(
        among,
        ({ debit, credit, amount }) =>
          (credit === account ? amount : 0) - (debit === account ? amount : 0),
      );
    const total = (kind: string, among = entries) =>
      sumOf(among, (entry) => (entry.kind === kind ? entry.amount : 0));

    // What the provider holds is exactly what is owed to someone, or earned.
    const claims = sumOf(['buyers', 'held', 'due', 'fees'], balance);
    expect(total('charge') - total('repayment') - total('payout') + total('reversal')).toBe(claims);
    expect(balance('provider') + claims).toBe(0);

    expect(total('charge')).toBe(sumOf(parcels, ({ lines }) => costOf(lines)));
    expect(total('repayment') + balance('buyers')).toBe(sumOf(parcels, ({ refunded }) => refunded));
    expect(total('repayment')).toBeLessThanOrEqual(total('charge'));

    for (const parcel of parcels) {
      const own = entries.filter(({ parcelId }) => parcelId === parcel.id);
      const { revenue, fee, share } = splitOf(parcel);
      // What was paid out beyond the share has been reversed, or stands as a debt: a negative `due`.
      const withSeller = total('payout', own) - total('reversal', own) + balance('due', own);
      expect([balance('fees', own), balance('held', own) + withSeller]).toEqual([fee, share]);
      expect(balance('fees', own) + balance('held', own) + withSeller).toBe(revenue);
      if (parcel.status !== 'completed') expect(withSeller).toBe(0);
    }
  }
}
