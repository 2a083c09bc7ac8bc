import fc from 'fast-check';
import Papa from 'papaparse';
import { ore } from '@/lib/domain/money';
import { type ParcelDetails, unitsLeft } from '@/lib/domain/orders/order';
import { vatByRate } from '@/lib/domain/orders/vat';
import { VAT_RATES } from '@/lib/domain/orders/vat-rate';
import { feesOf, shareOf, sumsOf } from '@/lib/domain/payments/ledger';
import { referenceOf } from '@/lib/domain/reference';
import { amountText } from '@/lib/domain/selling/price-text';
import { parcelsCsv } from '@/lib/spreadsheet/exports';
import { changeSettings, newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { move, entriesOf } from '../testing/money';
import { list, edit } from '../testing/selling';
import {
  PASSWORD,
  becomeBusiness,
  buy,
  expectFailure,
  newMember,
  setClock,
  signInAs,
} from '../testing/steps';

let seller: string;
let buyer: string;

const oreIn = (cell: string) => Math.round(Number(cell.replace(',', '.')) * 100);
const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

async function exported(period = {}) {
  const file = parcelsCsv(await call(seller, 'orders.exportSales', period), { withAddress: true });
  return Papa.parse<Record<string, string>>(await file.text(), {
    header: true,
    skipEmptyLines: true,
  }).data;
}

beforeEach(async () => {
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
  await changeSettings(await newAdminSession(), { rateLimit: '100000', sessionTimeout: '1000000' });
  await becomeBusiness(seller);
});

test('a receipt has the company and the rates as they were at the purchase', async () => {
  const ids = [
    await list(seller, { price: '125' }),
    await list(seller, { price: '106', vatRate: '6' }),
    await list(seller, { price: '300', vatRate: 'margin' }),
  ];
  const orderId = await buy(buyer, ...ids);
  await edit(seller, ids[0]!, { vatRate: '12' });
  await becomeBusiness(seller, { sellerType: 'private' });

  const [{ business, lines, money }] = (await call(buyer, 'orders.getOrder', { orderId }))!.parcels;
  expect(business).toMatchObject({ name: 'Selma AB', organisationNumber: '550000-0004' });
  expect(
    Object.fromEntries(vatByRate(lines, money.refunded).map(({ rate, vat }) => [rate, vat])),
  ).toEqual({ 25: 2500, 6: 600, margin: 0 });

  await buy(buyer, await list(seller));
  expect(await exported()).toMatchObject([
    { vat: '0' },
    { vat: '31', vat25: '25', vat6: '6', marginScheme: '300' },
  ]);
});

test('a period runs from midnight to midnight in Sweden, and has its refunds with their days', async () => {
  const listingId = await list(seller, { stock: '9', price: '125' });
  for (const at of [
    '2030-02-28T22:59:59Z',
    '2030-02-28T23:00:00Z',
    '2030-03-31T21:59:59Z',
    '2030-03-31T22:00:00Z',
  ]) {
    setClock(at);
    [seller, buyer] = [await signInAs('selma', PASSWORD), await signInAs('bruno', PASSWORD)];
    await buy(buyer, listingId);
  }
  const march = { from: '2030-03-01', to: '2030-03-31' };
  const [last] = await call(seller, 'orders.exportSales', march);
  await call(seller, 'orders.refundParcel', {
    parcelId: last!.id,
    amount: '25',
    refundedBefore: 0,
  });
  expect(await exported(march)).toMatchObject([
    {
      date: '2030-03-31',
      refunded: '25',
      refundDates: '2030-04-01 (25)',
      vat: '20',
      vatRefunded: '5',
    },
    { date: '2030-03-01', refunded: '0', refundDates: '' },
  ]);
  for (const period of [{ from: '2030-02-30' }, { from: march.to, to: march.from }])
    await expectFailure(exported(period), 'invalid-input');
});

test('VAT, partial refunds, partial returns and the ledger agree to the öre', async () => {
  const goods = fc.record({
    price: fc.integer({ min: 100, max: 99_999 }),
    quantity: fc.integer({ min: 1, max: 3 }),
    vatRate: fc.constantFrom(...VAT_RATES),
  });
  const step = fc.tuple(
    fc.constantFrom('goods', 'amount', 'withdraw', 'receive'),
    fc.nat(),
    fc.nat(),
  );

  async function take([kind, which, size]: [string, number, number], parcels: ParcelDetails[]) {
    const {
      id: parcelId,
      subtotal,
      money,
      lines,
      actions,
      mayRefund,
    } = parcels[which % parcels.length]!;
    const [line, left] = [lines[size % lines.length]!, subtotal - money.refunded];
    const one = [{ lineId: line.id, quantity: 1 }];
    const refund = (form: object) =>
      call(seller, 'orders.refundParcel', { parcelId, refundedBefore: money.refunded, ...form });
    if (kind === 'receive' && actions.includes('receiveReturn'))
      await move(seller, parcelId, 'receiveReturn');
    if (!mayRefund || left === 0) return;
    if (kind === 'amount') await refund({ amount: amountText(ore(1 + (size % left))) });
    if (unitsLeft(line) === 0) return;
    if (kind === 'goods' && line.unitPrice <= left) await refund({ lines: one });
    if (kind === 'withdraw' && actions.includes('deliver'))
      await call(buyer, 'orders.moveParcel', {
        parcelId,
        action: 'withdraw',
        acknowledged: true,
        lines: one,
      });
  }

  await fc.assert(
    fc.asyncProperty(
      fc.array(goods, { minLength: 1, maxLength: 3 }),
      fc.array(step, { minLength: 3, maxLength: 7 }),
      async (cart, steps) => {
        const ids: string[] = [];
        for (const { price, quantity, vatRate } of cart)
          ids.push(
            ...Array(quantity).fill(
              await list(seller, { price: amountText(ore(price)), stock: '3', vatRate }),
            ),
          );
        const orderId = await buy(buyer, ...ids);
        const sales = async () =>
          (await call(seller, 'orders.listSales', { searchQuery: referenceOf(orderId) })).items;
        await move(seller, (await sales())[0]!.id, 'ship');
        for (const each of steps) await take(each, await sales());

        const ledger = sumsOf(await entriesOf(orderId));
        const rows = (await sales()).flatMap(({ lines, money }) =>
          vatByRate(lines, money.refunded),
        );
        expect(total(rows.map(({ refunded }) => refunded))).toBe(ledger.refund);
        for (const rate of VAT_RATES) {
          const bought = cart
            .filter(({ vatRate }) => vatRate === rate)
            .map(({ price, quantity }) => price * quantity);
          expect(total(rows.filter((row) => row.rate === rate).map(({ gross }) => gross))).toBe(
            total(bought),
          );
        }
        for (const { rate, gross, refunded, vat, vatRefunded } of rows) {
          const percent = Number(rate) || 0;
          expect(refunded >= 0 && refunded <= gross).toBe(true);
          expect(
            Math.abs(vat - vatRefunded - ((gross - refunded) * percent) / (100 + percent)),
          ).toBeLessThanOrEqual(0.5);
        }

        const csv = (await exported()).filter(({ order }) => order === `#${referenceOf(orderId)}`);
        const sum = (column: string) => total(csv.map((row) => oreIn(row[column]!)));
        expect(['price', 'refunded', 'awaitingReturn', 'fee', 'proceeds'].map(sum)).toEqual([
          ledger.sale,
          ledger.refund,
          ledger.withdrawal,
          feesOf(ledger),
          shareOf(ledger),
        ]);
        expect(sum('vat')).toBe(sum('vat25') + sum('vat12') + sum('vat6'));
        expect(sum('vat') + sum('vatRefunded')).toBe(total(rows.map(({ vat }) => vat)));
      },
    ),
    { numRuns: 15 },
  );
});
