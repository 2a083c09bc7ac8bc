import { returnPath } from './return-path';
import { routeId, routerTarget, trueAddress } from './routes';

test.each([
  'https://elsewhere.example',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  'javascript:alert(1)',
  '/auth/login',
  null,
])('%s is no place to return to', (next) => expect(returnPath(next)).toBe('/dashboard'));

test('a place inside the site keeps its query', () => {
  expect(returnPath('/orders?page=2')).toBe('/orders?page=2');
});

test('a run-time address survives the trip through its placeholder', () => {
  expect(routerTarget('/products/a%20b?x=1')).toBe('/products/_#a%20b?x=1');
  expect(trueAddress('/products/_', '#a%20b?x=1')).toBe('/products/a%20b?x=1');
  expect(routeId('/products/a%20b', 'products')).toBe('a b');
  expect(routeId('/products/%', 'products')).toBe('%');
  expect(routerTarget('/products?page=2')).toBe('/products?page=2');
});
