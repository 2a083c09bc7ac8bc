import type { FailureCode } from '@/lib/domain/failure';
import { addToCart } from '../cart/cart';
import { getCart } from '../cart/cart-lines';
import { placeOrder } from '../orders/checkout';
import { register, signIn } from '../session/sign-in';

export const PASSWORD = 'correct horse 9';

export const ADDRESS = {
  name: "Åsa O'Brien-Öberg",
  email: 'asa@example.com',
  address: 'Storgatan 1',
  postalCode: '114 55',
  city: 'Stockholm',
};

export const CARD = { brand: 'visa', last4: '4242' };

export async function newMember(username: string, email = `${username}@example.com`) {
  return (await register({ email, username, password: PASSWORD, confirmPassword: PASSWORD })).token;
}

export async function signInAs(emailOrUsername: string, password = 'sammet-demo') {
  return (await signIn({ emailOrUsername, password, rememberMe: false })).token;
}

export async function checkOut(token: string) {
  return placeOrder(token, { address: ADDRESS, card: CARD, agreed: (await getCart(token)).items });
}

export async function buy(token: string, ...listingIds: string[]) {
  for (const id of listingIds) await addToCart(token, id);
  return checkOut(token);
}

export function expectFailure(attempt: Promise<unknown>, code: FailureCode) {
  return expect(attempt).rejects.toMatchObject({ code });
}

/** Stops the clock at an instant, or that many milliseconds from now. */
export function setClock(to: string | number) {
  const time = typeof to === 'string' ? Date.parse(to) : Date.now() + to;
  jest.spyOn(Date, 'now').mockReturnValue(time);
}
