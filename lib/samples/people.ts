import { loginKey, newAccount, type Account } from '@/lib/domain/account/account';
import type { Credentials } from '@/lib/domain/session/session';
import { addTime, DAY, type Instant } from '@/lib/domain/time';
import { sampleId } from './ids';

/** Username, city, and for a business its name. */
const PEOPLE = [
  ['demo_seller', 'Stockholm'],
  ['atelje_siden', 'Göteborg', 'Ateljé Siden AB'],
  ['nordlys', 'Umeå', 'Nordlys Välmående AB'],
  ['plommon', 'Malmö', 'Plommon Design AB'],
  ['bokhyllan', 'Uppsala'],
  ['galleri_ek', 'Stockholm', 'Galleri Ek AB'],
  ['sadelmakaren', 'Örebro'],
  ['vintagevind', 'Lund'],
  ['lera_och_eld', 'Visby'],
  ['kvallsro', 'Västerås'],
  ['midnattssol', 'Luleå'],
  ['demo_buyer', 'Stockholm'],
] as const;

export type SampleUsername = (typeof PEOPLE)[number][0];

/** Worked out beforehand, since hashing takes a noticeable moment. */
const DEMO_PASSWORD_HASH =
  'pbkdf2-sha256:600000:dd28b1bc9484f4b9bb4e5771279d6e92:213647fd36fadfe63e0a9e06b67ecdf066f5f76a5ebb65fe9a564d719a8e2e43';

export function accountId(username: SampleUsername): string {
  return sampleId(
    1,
    PEOPLE.findIndex(([name]) => name === username),
  );
}

export function sampleAccounts(today: Instant): Account[] {
  return PEOPLE.map(([username, city, businessName], index) => ({
    ...newAccount({
      id: accountId(username),
      email: `${username}@sammet.example`,
      username,
      createdAt: addTime(today, -(700 - index * 25) * DAY),
    }),
    city,
    shopName: businessName?.replace(/ AB$/, '') ?? '',
    // A made-up number with a right check digit.
    business: businessName
      ? {
          name: businessName,
          organisationNumber: '550000-0004',
          address: `Exempelgatan ${index + 1}, ${city}`,
          phone: '070-174 06 05',
          email: `${username}@example.com`,
          paysReturns: false,
        }
      : null,
  }));
}

/** Only the two demo accounts have a password. */
export function sampleCredentials(account: Account): Credentials {
  return {
    accountId: account.id,
    emailKey: loginKey(account.email),
    usernameKey: loginKey(account.username),
    passwordHash: account.username.startsWith('demo_') ? DEMO_PASSWORD_HASH : null,
    recoveryHash: null,
    isOwedRecoveryCode: false,
  };
}

export const SAMPLE_ACCOUNT_IDS = PEOPLE.map(([username]) => accountId(username));
