import { LIMITS } from '@/lib/domain/limits';
import type { Problem } from '@/lib/domain/validation';
import { defineTexts } from '../dictionary';

export const problemTexts = defineTexts<Record<Problem, string>>('problems', {
  'too-long': `Use at most ${LIMITS.shortText} characters`,
  'email-invalid': 'Please enter a valid email address',
  'username-invalid': 'Username must be 3-20 characters, letters, numbers, and underscores only',
  'password-short': 'Password must be at least 8 characters long',
  'passwords-differ': 'Passwords do not match',
  'login-incomplete': 'Please enter your email/username and password',
  'name-required': 'Name is required',
  'address-required': 'Address is required',
  'city-required': 'City is required',
  'postal-code-required': 'Postal code is required',
  'postal-code-invalid': 'Enter a Swedish postal code of five digits, such as 114 55',
});
