import type { ProfileForm } from '@/lib/domain/account/profile-form';
import { agreedItemsOf } from '@/lib/domain/cart/cart';
import type { FailureCode } from '@/lib/domain/failure';
import type { Page } from '@/lib/domain/paging';
import { call } from './market';

export const PASSWORD = 'correct horse 9';

export const ADDRESS = {
  name: "Åsa O'Brien-Öberg",
  email: 'asa@example.com',
  address: 'Storgatan 1',
  postalCode: '114 55',
  city: 'Stockholm',
};

export const CONSENT = { acceptsTerms: true, consentsToData: true };

export const CARD = { brand: 'visa', last4: '4242' };

export async function newMember(username: string, email = `${username}@example.com`) {
  return (
    await call(null, 'account.register', {
      email,
      username,
      password: PASSWORD,
      confirmPassword: PASSWORD,
      ...CONSENT,
    })
  ).token;
}

export const BUSINESS = {
  businessName: 'Selma AB',
  organisationNumber: '550000-0004',
  businessAddress: 'Verkstadsgatan 3, 981 31 Kiruna',
  businessPhone: '0980-319 200',
  businessEmail: 'shop@example.com',
};

export function becomeBusiness(token: string, change: Partial<ProfileForm> = {}) {
  const form = { city: '', bio: '', sellerType: 'business', ...BUSINESS, ...change } as const;
  return call(token, 'account.saveProfile', { form });
}

export async function signInAs(emailOrUsername: string, password = 'sammet-demo') {
  return (await call(null, 'account.signIn', { emailOrUsername, password, rememberMe: false }))
    .token;
}

export async function checkOut(token: string) {
  return call(token, 'orders.placeOrder', {
    address: ADDRESS,
    card: CARD,
    agreed: agreedItemsOf(await call(token, 'cart.getCart')),
  });
}

export async function buy(token: string, ...listingIds: string[]) {
  for (const id of listingIds) await call(token, 'cart.addToCart', { listingId: id });
  return checkOut(token);
}

export async function everyPage<Item>(load: (page: number) => Promise<Page<Item>>) {
  const { items, pageCount } = await load(1);
  for (let page = 2; page <= pageCount; page++) items.push(...(await load(page)).items);
  return items;
}

export function expectFailure(attempt: Promise<unknown>, code: FailureCode) {
  return expect(attempt).rejects.toMatchObject({ code });
}

/** Stops the clock at an instant, or that many milliseconds from now. */
export function setClock(to: string | number) {
  const time = typeof to === 'string' ? Date.parse(to) : Date.now() + to;
  // Not a spy, which would keep a record of every call.
  Date.now = () => time;
}
