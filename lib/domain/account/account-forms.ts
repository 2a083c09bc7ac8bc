import * as v from 'valibot';
import { BRAND } from '@/lib/settings';
import { LIMITS } from '../limits';
import { codeEntries, languageField } from '../mail/code';
import { emailField, requiredLine } from '../text-fields';
import { problem, secretField, textField } from '../validation';
import { consentEntries } from './consent';

export const usernameField = v.pipe(
  textField(problem('username-invalid')),
  v.trim(),
  v.regex(
    new RegExp(`^\\w{${LIMITS.usernameMin},${LIMITS.usernameMax}}$`),
    problem('username-invalid'),
  ),
);

export const newPasswordField = v.pipe(
  secretField,
  v.minLength(LIMITS.passwordMin, problem('password-short')),
);

const newPassword = v.strictObject({ password: newPasswordField, confirmPassword: secretField });

type NewPassword = v.InferOutput<typeof newPassword>;

/** A form that also sets a password, typed twice. */
function withNewPassword<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<
  v.InferInput<v.StrictObjectSchema<Entries, undefined>> & NewPassword,
  v.InferOutput<v.StrictObjectSchema<Entries, undefined>> & NewPassword
> {
  const form: v.GenericSchema<NewPassword> = v.pipe(
    v.strictObject({ ...(entries as object), ...newPassword.entries }),
    v.forward(
      v.partialCheck(
        [['password'], ['confirmPassword']],
        ({ password, confirmPassword }) => password === confirmPassword,
        problem('passwords-differ'),
      ),
      ['confirmPassword'],
    ),
  );
  // valibot cannot work out the paths of a check for entries that it does not know yet.
  return form as ReturnType<typeof withNewPassword<Entries>>;
}

const bare = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[^\p{L}\d]/gu, '')
    .toLowerCase();

/** Names that would pass for the shop's own, also as `admin2` or `Sammet_Support`. */
const RESERVED = new RegExp(
  `^\\d*(?:(?:${bare(BRAND)}|admin|administrator|moderator|support|staff|kundtjanst|kundservice|official|system|team)\\d*)+$`,
);

function isReservedName(name: string): boolean {
  return RESERVED.test(bare(name));
}

/** The brand may be an ordinary word, so `Siden & Sammet` will do, but `Sammet AB` will not. */
export function isReservedShopName(name: string): boolean {
  const words = name.split(/[^\p{L}\p{M}]+/u).map(bare);
  const brand = BRAND.split(/[^\p{L}\p{M}]+/u)
    .map(bare)
    .filter(Boolean);
  const hasBrand = brand.every((part) => words.includes(part) || words.includes(`${part}s`));
  const isOfficial = (word: string): boolean =>
    word !== bare(BRAND) && (isReservedName(word) || /^(?:ab|se|sverige|sweden)$/.test(word));
  return isReservedName(name) || (hasBrand && words.some(isOfficial));
}

export const registrationSchema = withNewPassword({
  ...consentEntries,
  language: languageField,
  email: emailField,
  username: v.pipe(
    usernameField,
    v.check((name) => !isReservedName(name), problem('username-reserved')),
  ),
});

export const emailChangeSchema = v.strictObject({
  email: emailField,
  currentPassword: secretField,
  language: languageField,
});

export const passwordChangeSchema = withNewPassword({ currentPassword: secretField });

export const recoverySchema = withNewPassword({
  emailOrUsername: requiredLine('login-required'),
  recoveryCode: requiredLine('recovery-code-required'),
});

export const resetRequestSchema = v.strictObject({
  emailOrUsername: requiredLine('login-required'),
});

export const resetSchema = withNewPassword(codeEntries);

export const loginSchema = v.pipe(
  v.strictObject({
    emailOrUsername: textField(),
    password: secretField,
    rememberMe: v.optional(v.boolean(), false),
  }),
  v.forward(
    v.check(
      (form) => form.emailOrUsername.trim() !== '' && form.password !== '',
      problem('login-incomplete'),
    ),
    ['emailOrUsername'],
  ),
);

export type LoginForm = v.InferInput<typeof loginSchema>;
