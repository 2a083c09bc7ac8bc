import fc from 'fast-check';
import { allowedActions, LIFE_CYCLE, mayReview } from './life-cycle';
import { orderStatus, type ParcelEvent, type ParcelStatus } from './parcel';
import { withdrawalRight, type Goods } from './withdrawal';

const AT = '2026-03-20T12:00:00.000Z';
const PRIVATE: Goods = { sellerType: 'private', sealed: true, category: 'toys-accessories' };
const BUSINESS: Goods = { ...PRIVATE, sellerType: 'business' };

function parcel(statuses: ParcelStatus[], goods = PRIVATE, at = AT) {
  const history = statuses.map((status): ParcelEvent => ({ status, at, by: 'buyer', note: '' }));
  return { status: statuses.at(-1)!, history, lines: [goods], splitFrom: null };
}

test.each<[ParcelStatus, string[], string[]]>([
  ['pending', [], []],
  ['processing', ['cancel'], ['ship', 'cancel']],
  ['shipped', ['deliver', 'reportProblem'], ['deliver']],
  ['delivered', ['complete', 'reportProblem'], []],
  ['disputed', [], []],
  ['completed', [], []],
  ['withdrawn', [], ['receiveReturn']],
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
  expect(withdrawalRight({ ...BUSINESS, category: 'books-media' })).toBe('full');
});

test('withdrawal ends with the 14th Swedish day after delivery, also over a change of clocks', () => {
  // Half past midnight on 21 March in Stockholm.
  const delivered = parcel(['shipped', 'delivered'], BUSINESS, '2026-03-20T23:30:00.000Z');
  expect(allowedActions(delivered, 'buyer', '2026-04-04T21:59:59.000Z')).toContain('withdraw');
  expect(allowedActions(delivered, 'buyer', '2026-04-04T22:00:00.000Z')).not.toContain('withdraw');
});

test('an order shows its least advanced parcel still under way', () => {
  const statusOf = (...all: ParcelStatus[]) => orderStatus(all.map((status) => ({ status })));
  expect(statusOf('delivered', 'processing', 'shipped')).toBe('processing');
  expect(statusOf('cancelled', 'completed')).toBe('completed');
  expect(statusOf('returned', 'completed')).toBe('completed');
  expect(statusOf('cancelled', 'cancelled')).toBe('cancelled');
});

test('no run of moves goes in a circle, skips shipping or allows an early review', () => {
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
      expect(new Set(path).size).toBe(path.length);
      expect(path.join(' ')).toMatch(/^processing (cancelled$|shipped)/);
      expect(mayReview(parcel(path))).toBe(path.includes('delivered'));
      if (path.includes('withdrawn')) expect(path.join(' ')).toMatch(/withdrawn( returned)?$/);
      if (goods === PRIVATE) expect(path).not.toContain('withdrawn');
    }),
  );
});
