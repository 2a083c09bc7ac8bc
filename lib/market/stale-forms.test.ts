import { savedAddressForm } from '@/lib/domain/account/address';
import { toProfileForm } from '@/lib/domain/account/profile-form';
import { toSecurityForm } from '@/lib/domain/admin/security-form';
import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { newAdminSession } from './testing/admin';
import { call, store } from './testing/market';
import { edit, FORM, list } from './testing/selling';
import { ADDRESS, CARD, checkOut, expectFailure, newMember } from './testing/steps';
import { accountOf } from './testing/talk';

let member: string;
beforeEach(async () => {
  member = await newMember('selma');
});

/** Each opens a form, and gives the way to save changes to it and to read what is stored. */
const FORMS = {
  async profile() {
    const read = async () => toProfileForm((await accountOf(member))!);
    const original = await read();
    return {
      read,
      save: (change) =>
        call(member, 'account.saveProfile', { form: { ...original, ...change }, original }),
    };
  },
  async address() {
    const original = await call(member, 'account.saveAddress', { form: ADDRESS });
    const read = async () => savedAddressForm((await accountOf(member))!);
    return {
      read,
      save: (change) =>
        call(member, 'account.saveAddress', { form: { ...original, ...change }, original }),
    };
  },
  async security() {
    const admin = await newAdminSession();
    const read = async () => toSecurityForm(await call(admin, 'admin.getSecurity'));
    const original = await read();
    return {
      read,
      save: (change) =>
        call(admin, 'admin.saveSecurity', { form: { ...original, ...change }, original }),
    };
  },
  async listing() {
    const id = await list(member);
    const read = () => call(member, 'selling.getOwnListing', { listingId: id });
    return {
      read,
      save: (change) =>
        call(member, 'selling.saveListing', {
          form: { ...FORM, ...change },
          editing: { id, original: FORM },
        }),
    };
  },
};

test.each([
  ['profile', 'city', 'bio'],
  ['address', 'name', 'address2'],
  ['security', 'rateLimit', 'sessionTimeout'],
  ['listing', 'title', 'brand'],
] as const)(
  'two tabs’ changes to the %s both hold, and one to the same field is refused',
  async (kind, one, other) => {
    const { read, save } = await FORMS[kind]();
    await save({ [one]: '111' });
    await save({ [other]: '222' });
    await save({ [one]: '111' });
    await expect(save({ [one]: '333' })).rejects.toMatchObject({
      code: 'edit-conflict',
      details: { field: one },
    });
    expect(await read()).toMatchObject({ [one]: '111', [other]: '222' });
  },
);

test('a text that version 1 stored with an unseen mark can be edited', async () => {
  const account = { ...(await accountOf(member))!, bio: 'Hand\u00admade' };
  await store.write((tables) => tables.put('accounts', account));
  const { save } = await FORMS.profile();
  expect(await save({ bio: 'Boxes' })).toMatchObject({ bio: 'Boxes' });
});

test('an address that was forgotten in another tab is saved whole', async () => {
  const { save } = await FORMS.address();
  await call(member, 'account.forgetAddress');
  expect(await save({ city: 'Lund' })).toMatchObject({ ...ADDRESS, city: 'Lund' });
});

test('a buyer is shown that a listing in the cart has been edited, and agrees only to what was shown', async () => {
  const [listingId, buyer] = [await list(member), await newMember('bruno')];
  await call(buyer, 'cart.addToCart', { listingId });
  const first = agreedItemsOf(await call(buyer, 'cart.getCart'));
  await edit(member, listingId, { title: 'A picture of a box' });
  await expectFailure(
    call(buyer, 'orders.placeOrder', { address: ADDRESS, card: CARD, agreed: first }),
    'cart-changed',
  );

  await call(buyer, 'cart.acceptCartChanges', { seen: first });
  const cart = await call(buyer, 'cart.getCart');
  expect(cart.items).toMatchObject([{ change: { kind: 'edited' }, editedFrom: FORM.title }]);
  await edit(member, listingId, { price: '150' });
  const cheaper = await call(buyer, 'cart.getCart');
  expect(cheaper.items).toMatchObject([{ change: { kind: 'price' }, editedFrom: FORM.title }]);
  await call(buyer, 'cart.acceptCartChanges', { seen: agreedItemsOf(cheaper) });
  expect(await checkOut(buyer)).toEqual(expect.any(String));
});
