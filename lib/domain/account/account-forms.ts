import * as v from 'valibot';
import { LIMITS } from '../limits';
import { emailField, problem, requiredLine } from '../validation';

const usernameField = v.pipe(
  v.string(),
  v.trim(),
  v.regex(
    new RegExp(`^\\w{${LIMITS.usernameMin},${LIMITS.usernameMax}}$`),
    problem('username-invalid'),
  ),
);

const newPassword = v.pipe(
  v.object({
    password: v.pipe(v.string(), v.minLength(LIMITS.passwordMin, problem('password-short'))),
    confirmPassword: v.string(),
  }),
  v.forward(
    v.partialCheck(
      [['password'], ['confirmPassword']],
      (form) => form.password === form.confirmPassword,
      problem('passwords-differ'),
    ),
    ['confirmPassword'],
  ),
);

export const registrationSchema = v.intersect([
  v.object({ email: emailField, username: usernameField }),
  newPassword,
]);

export const passwordChangeSchema = v.intersect([
  v.object({ currentPassword: v.string() }),
  newPassword,
]);

export const recoverySchema = v.intersect([
  v.object({
    emailOrUsername: requiredLine('login-required'),
    recoveryCode: requiredLine('recovery-code-required'),
  }),
  newPassword,
]);

export const loginSchema = v.pipe(
  v.object({ emailOrUsername: v.string(), password: v.string(), rememberMe: v.boolean() }),
  v.forward(
    v.check(
      (form) => form.emailOrUsername.trim() !== '' && form.password !== '',
      problem('login-incomplete'),
    ),
    ['emailOrUsername'],
  ),
);

export type RegistrationForm = v.InferInput<typeof registrationSchema>;
export type PasswordChangeForm = v.InferInput<typeof passwordChangeSchema>;
export type RecoveryForm = v.InferInput<typeof recoverySchema>;
export type LoginForm = v.InferInput<typeof loginSchema>;
