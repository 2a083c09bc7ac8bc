import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import type { Entry } from '@/lib/domain/payments/ledger';
import {
  sellerYearOf,
  type SellerYear,
  type SellerYearRow,
} from '@/lib/domain/payments/seller-year';
import { countField, problem, textField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { command } from '../operation';
import { currentProvider } from '../payments/providers';
import { audit } from './audit';

async function describe(
  tables: Reader,
  sellerId: string,
  year: SellerYear,
): Promise<SellerYearRow> {
  const {
    username = '',
    email = '',
    business = null,
  } = (await tables.get('accounts', sellerId)) ?? {};
  const { name: businessName = '', organisationNumber = '' } = business ?? {};
  return { ...year, sellerId, username, email, businessName, organisationNumber };
}

/** Each seller's year by quarter, the largest first. `euroRate` is kronor for a euro. */
export const exportSellerYear = command({
  access: 'owner',
  input: v.strictObject({ year: countField(2000, 2099), euroRate: textField() }),
  async prepare({ setup }, { year, euroRate }) {
    // Official rates have more decimals than a price.
    const euro = Number(
      /^\s*([1-9]\d?(?:[.,]\d{1,6})?)\s*(?:kr|sek)?\s*$/i.exec(euroRate)?.[1]?.replace(',', '.'),
    );
    if (!euro)
      throw new Failure('invalid-input', { field: 'euroRate', problem: problem('rate-invalid') });

    const provider = currentProvider(setup);
    return setup.store.read(async (tables) => {
      const bySeller = new Map<string, Entry[]>();
      for await (const entries of tables.scan('ledger')) {
        for (const entry of entries) {
          const { sellerId, soldOn } = entry;
          if (!sellerId || entry.provider !== provider || !soldOn.startsWith(String(year)))
            continue;
          if (!bySeller.get(sellerId)?.push(entry)) bySeller.set(sellerId, [entry]);
        }
      }
      const rows = await Promise.all(
        [...bySeller].map(([id, entries]) => describe(tables, id, sellerYearOf(entries, euro))),
      );
      return rows.filter(({ sales }) => sales > 0).sort((a, b) => b.proceeds - a.proceeds);
    });
  },
  async run(context, _, rows) {
    await audit(context, 'export-seller-year');
    return rows;
  },
});
