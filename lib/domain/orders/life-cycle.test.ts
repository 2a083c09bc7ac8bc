import fc from 'fast-check';
import { lastWithdrawalDay } from './deadlines';
import { deskTabOf } from './desk-tabs';
import { allowedActions, LIFE_CYCLE, mayReview } from './life-cycle';
import { orderStatus, STAFF_QUEUE, type ParcelEvent, type Role } from './parcel';
import { isRefunded, PARCEL_STATUSES, type ParcelStatus } from './parcel-status';
import { withdrawalRight, type Goods } from './withdrawal';

const AT = '2026-03-20T12:00:00.000Z';
const PRIVATE: Goods = { sellerType: 'private', sealed: true, isHygiene: true };
const BUSINESS: Goods = { ...PRIVATE, sellerType: 'business' };

function parcel(statuses: ParcelStatus[], goods = PRIVATE, at = AT) {
  const history = statuses.map((status): ParcelEvent => ({ status, at, by: 'buyer', note: '' }));
  return {
    status: statuses.at(-1)!,
    history,
    lines: [goods],
    splitFrom: null,
    paymentHold: null,
    clockFrom: at,
    provider: 'test-cards' as const,
  };
}

test.each<[ParcelStatus, string[], string[]]>([
  ['pending', [], []],
  ['processing', ['cancel'], ['ship', 'cancel']],
  ['shipped', ['deliver', 'reportProblem'], ['deliver', 'refund']],
  ['delivered', ['complete', 'reportProblem'], ['refund']],
  ['disputed', ['closeProblem'], ['refund']],
  ['completed', [], []],
  ['withdrawn', [], ['receiveReturn', 'refund']],
  ['returned', [], []],
  ['cancelled', [], []],
])('a %s private parcel offers the buyer %j and the seller %j', (status, buyer, seller) => {
  expect(allowedActions(parcel([status]), 'buyer', AT)).toEqual(buyer);
  expect(allowedActions(parcel([status]), 'seller', AT)).toEqual(seller);
});

test('the right of withdrawal follows the seller, the seal and the kind of goods', () => {
  expect(withdrawalRight(PRIVATE)).toBe('none');
  expect(withdrawalRight(BUSINESS)).toBe('while-sealed');
  expect(withdrawalRight({ ...BUSINESS, isOpened: true })).toBe('none');
  expect(withdrawalRight({ ...BUSINESS, sealed: false })).toBe('full');
  expect(withdrawalRight({ ...BUSINESS, isHygiene: false })).toBe('full');
});

test('withdrawal ends with the 14th Swedish day after delivery, also over a change of clocks', () => {
  // Half past midnight on 17 March in Stockholm.
  const delivered = parcel(['shipped', 'delivered'], BUSINESS, '2026-03-16T23:30:00.000Z');
  expect(allowedActions(delivered, 'buyer', '2026-03-31T21:59:59.000Z')).toContain('withdraw');
  expect(allowedActions(delivered, 'buyer', '2026-03-31T22:00:00.000Z')).not.toContain('withdraw');
});

test.each([
  ['a Saturday', '2026-01-31', '2026-02-16'],
  ['Good Friday, before Easter Monday', '2026-03-20', '2026-04-07'],
  ['Good Friday of an early Easter', '2027-03-12', '2027-03-30'],
  ['Easter Monday of a late Easter', '2038-04-12', '2038-04-27'],
  ['Ascension Day', '2026-04-30', '2026-05-15'],
  ['Midsummer Eve', '2026-06-05', '2026-06-22'],
  ['Christmas Eve', '2026-12-10', '2026-12-28'],
  ['New Year’s Eve', '2026-12-17', '2027-01-04'],
  ['Epiphany', '2026-12-23', '2027-01-07'],
])('withdrawal that would end on %s runs to the next working day', (_, delivered, last) => {
  expect(lastWithdrawalDay(`${delivered}T12:00:00Z`)).toBe(last);
});

test('withdrawal runs from the true delivery, not from one that was taken back', () => {
  const corrected = parcel(['shipped', 'delivered', 'shipped'], BUSINESS, '2026-03-02T12:00:00Z');
  expect(mayReview(corrected)).toBe(false);
  const history = [...corrected.history, ...parcel(['delivered']).history];
  expect(allowedActions({ ...corrected, status: 'delivered', history }, 'buyer', AT)).toContain(
    'withdraw',
  );
});

test.each(PARCEL_STATUSES)(
  'a %s parcel is closed, or waits where someone who can move it sees it',
  (status) => {
    const canMove = (role: Role) => allowedActions(parcel([status]), role, AT).length > 0;
    const isClosed = status === 'completed' || isRefunded({ status });
    const isWaitedFor =
      (STAFF_QUEUE.includes(status) && canMove('admin')) ||
      (['toShip', 'returns'].includes(deskTabOf({ status })) && canMove('seller')) ||
      // My Orders shows all of a buyer's parcels.
      canMove('buyer');
    expect(isWaitedFor).toBe(!isClosed);
  },
);

test('an order shows its least advanced parcel still under way', () => {
  const statusOf = (...all: ParcelStatus[]) => orderStatus(all.map((status) => ({ status })));
  expect(statusOf('delivered', 'processing', 'shipped')).toBe('processing');
  expect(statusOf('cancelled', 'completed')).toBe('completed');
  expect(statusOf('returned', 'completed')).toBe('completed');
  expect(statusOf('cancelled', 'cancelled')).toBe('cancelled');
});

test('no run of moves goes in a circle, but by a problem that is closed, skips shipping or allows an early review', () => {
  const move = fc.tuple(fc.constantFrom('buyer', 'seller'), fc.nat());
  const moves = fc.array(move, { minLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(PRIVATE, BUSINESS), moves, (goods, choices) => {
      const path: ParcelStatus[] = ['processing'];
      for (const [role, choice] of choices) {
        const actions = allowedActions(parcel(path, goods), role, AT);
        const action = actions[choice % actions.length];
        if (action) path.push(LIFE_CYCLE[action].to);
      }
      const straight = path
        .join(' ')
        .replace(/( delivered)?( disputed delivered)+/, ' delivered')
        .split(' ');
      expect(new Set(straight).size).toBe(straight.length);
      expect(path.join(' ')).toMatch(/^processing (cancelled$|shipped)/);
      expect(mayReview(parcel(path))).toBe(path.includes('delivered'));
      if (path.includes('withdrawn'))
        expect(path.join(' ')).toMatch(/withdrawn( returned| refunded)?$/);
      if (goods === PRIVATE) expect(path).not.toContain('withdrawn');
    }),
  );
});
