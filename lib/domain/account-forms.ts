import * as v from 'valibot';
import { LIMITS } from './limits';
import { emailField, problem } from './validation';

const usernameField = v.pipe(
  v.string(),
  v.trim(),
  v.regex(
    new RegExp(`^\\w{${LIMITS.usernameMin},${LIMITS.usernameMax}}$`),
    problem('username-invalid'),
  ),
);

const newPasswordField = v.pipe(
  v.string(),
  v.minLength(LIMITS.passwordMin, problem('password-short')),
);

export const registrationSchema = v.pipe(
  v.object({
    email: emailField,
    username: usernameField,
    password: newPasswordField,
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

export type RegistrationForm = v.InferInput<typeof registrationSchema>;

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

export type LoginForm = v.InferInput<typeof loginSchema>;
