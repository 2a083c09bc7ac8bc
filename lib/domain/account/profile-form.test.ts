import fc from 'fast-check';
import * as v from 'valibot';
import { LIMITS } from '../limits';
import { NO_CONTACT } from './account';
import { type ProfileForm, profileSchema } from './profile-form';

const BUSINESS: ProfileForm = {
  city: ' Umeå ',
  bio: '',
  sellerType: 'business',
  businessName: 'Maker AB',
  organisationNumber: '556677-8899',
};

const parse = (change: Partial<ProfileForm>) => v.parse(profileSchema, { ...BUSINESS, ...change });
const refusedFields = (change: Partial<ProfileForm>) =>
  v.safeParse(profileSchema, { ...BUSINESS, ...change }).issues?.map(v.getDotPath) ?? [];

test.each(['556677-8899', '5566778899', ' 556677 8899 ', '556677–8899', '16556677-8899'])(
  'the organisation number %p is stored in one form',
  (organisationNumber) => {
    expect(parse({ organisationNumber }).business).toEqual({
      ...NO_CONTACT,
      name: 'Maker AB',
      organisationNumber: '556677-8899',
    });
  },
);

test.each(['', '556677-889', '556677-88990', '55667A-8899', '0000000000'])(
  '%p is no organisation number',
  (organisationNumber) => {
    expect(refusedFields({ organisationNumber })).toEqual(['organisationNumber']);
  },
);

test('any one mistyped digit is caught', () => {
  fc.assert(
    fc.property(fc.nat(9), fc.integer({ min: 1, max: 9 }), (place, slip) => {
      const organisationNumber = [...'5566778899']
        .map((digit, index) => (index === place ? (Number(digit) + slip) % 10 : digit))
        .join('');
      expect(refusedFields({ organisationNumber })).toEqual(['organisationNumber']);
    }),
  );
});

test('a sole trader’s personal number is published only once they have agreed', () => {
  const organisationNumber = '19811218-9876';
  expect(refusedFields({ organisationNumber })).toEqual(['organisationNumber']);
  expect(parse({ organisationNumber, publishesPersonalNumber: true }).business).toMatchObject({
    organisationNumber: '811218-9876',
  });
});

test('a business is told of both missing fields at once', () => {
  expect(refusedFields({ businessName: ' ', organisationNumber: '' })).toEqual([
    'businessName',
    'organisationNumber',
  ]);
});

test('a private seller keeps no business details, valid or not', () => {
  const expected = { shopName: '', city: 'Umeå', bio: '', isFindable: false, business: null };
  expect(parse({ sellerType: 'private' })).toEqual(expected);
  expect(parse({ sellerType: 'private', organisationNumber: '12' })).toEqual(expected);
});

test('the bio has a limit', () => {
  expect(refusedFields({ bio: 'å'.repeat(LIMITS.bio) })).toEqual([]);
  expect(refusedFields({ bio: 'å'.repeat(LIMITS.bio + 1) })).toEqual(['bio']);
});

test('a business’s phone and e-mail may wait, but must be real when given', () => {
  for (const businessPhone of ['', '+46 (0)8-465 004 00', '070/174 06 05'])
    expect(refusedFields({ businessPhone })).toEqual([]);
  expect(refusedFields({ businessPhone: 'Swish me' })).toEqual(['businessPhone']);
  expect(refusedFields({ businessEmail: 'shop@' })).toEqual(['businessEmail']);
});
