import * as v from 'valibot';
import { hashPassword } from '@/lib/crypto/passwords';
import {
  emailChangeSchema,
  registrationSchema,
  resetRequestSchema,
  resetSchema,
} from '@/lib/domain/account/account-forms';
import { Failure } from '@/lib/domain/failure';
import { codeEntries } from '@/lib/domain/mail/code';
import { idField } from '@/lib/domain/validation';
import {
  checkCode,
  counterFor,
  findLiveCode,
  issueCode,
  redeemCode,
  requireMail,
  sendCode,
} from '../mail/codes';
import { command } from '../operation';
import { setEmail } from './account';
import { takeConsent } from './consent';
import { confirmPassword, findCredentials } from './credentials';
import { letBackIn } from './recovery';
import { openAccount, requireFreeUsername } from './sign-in';

// Each request is answered with a ticket, whether or not the address has an account. Only the mail
// tells which.

export const requestRegistration = command({
  access: 'anyone',
  input: registrationSchema,
  isUncounted: true,
  prepare: async ({ setup }, form) => ({
    counter: await counterFor(setup, form.email),
    consent: takeConsent(setup, form),
    passwordHash: await hashPassword(form.password),
  }),
  async run({ tables }, { email, username, language }, { counter, ...prepared }) {
    await requireFreeUsername(tables, username);
    const isTaken = await findCredentials(tables, email);
    return issueCode(tables, {
      counter,
      to: { address: email, language },
      claim: isTaken ? null : { purpose: 'register', username, ...prepared },
    });
  },
});

export const confirmRegistration = command({
  access: 'anyone',
  input: v.strictObject(codeEntries),
  isUncounted: true,
  async prepare({ setup }, typed) {
    await checkCode(setup, typed);
    return setup.samples?.loadWelcome();
  },
  async run(context, { ticket }, welcome) {
    const granted = await redeemCode(context.tables, ticket, 'register');
    const { address: email, username, passwordHash, consent, language } = granted;
    return openAccount(context, {
      email,
      username,
      passwordHash,
      consent,
      welcome,
      confirmedIn: language,
    });
  },
});

/** Also confirms the address that the account already has. */
export const requestEmailChange = command({
  access: 'member',
  input: emailChangeSchema,
  async prepare(context, { email, currentPassword }) {
    await confirmPassword(context, currentPassword);
    return counterFor(context.setup, email);
  },
  async run({ tables, actor: { id: accountId } }, { email, language }, counter) {
    const holder = await findCredentials(tables, email);
    const isTaken = holder && holder.accountId !== accountId;
    return issueCode(tables, {
      counter,
      to: { address: email, language },
      claim: isTaken ? null : { purpose: 'change-email', accountId },
    });
  },
});

export const confirmEmailChange = command({
  access: 'member',
  input: v.strictObject(codeEntries),
  prepare: ({ setup }, typed) => checkCode(setup, typed),
  async run({ tables, actor }, { ticket }) {
    const { accountId, address, language } = await redeemCode(tables, ticket, 'change-email');
    if (accountId !== actor.id) throw new Failure('code-expired');
    await setEmail(tables, actor, address, language);
  },
});

export const requestPasswordReset = command({
  access: 'anyone',
  input: resetRequestSchema,
  isUncounted: true,
  async run({ tables, setup }, { emailOrUsername }) {
    requireMail(setup);
    const credentials = await findCredentials(tables, emailOrUsername);
    const account = await tables.get('accounts', credentials?.accountId ?? '');
    // An address that nobody has confirmed may be a stranger's.
    if (!account?.mailing) return issueCode(tables, { counter: '', to: null, claim: null });
    return issueCode(tables, {
      // Apart from the address's own count, which strangers can use up by registering.
      counter: `reset:${account.id}`,
      to: { address: account.email, language: account.mailing.language },
      claim: { purpose: 'reset-password', accountId: account.id },
    });
  },
});

/** Sets the password, ends all other sessions and signs in. */
export const resetPassword = command({
  access: 'anyone',
  input: resetSchema,
  isUncounted: true,
  async prepare({ setup }, { ticket, code, password }) {
    await checkCode(setup, { ticket, code });
    return hashPassword(password);
  },
  async run(context, { ticket }, passwordHash) {
    const { tables } = context;
    const { accountId, address } = await redeemCode(tables, ticket, 'reset-password');
    if ((await tables.get('accounts', accountId))?.email !== address)
      throw new Failure('code-expired');
    return letBackIn(context, accountId, { passwordHash });
  },
});

/** The same code once more. */
export const resendCode = command({
  access: 'anyone',
  input: v.strictObject({ ticket: idField }),
  isUncounted: true,
  async run({ tables }, { ticket }) {
    const mailed = await findLiveCode(tables, ticket);
    if (!mailed) throw new Failure('code-expired');
    await sendCode(tables, mailed);
  },
});
