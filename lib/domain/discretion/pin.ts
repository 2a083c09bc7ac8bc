import * as v from 'valibot';
import { problem, textField } from '../validation';

export const pinField = v.pipe(textField(), v.trim(), v.regex(/^\d{4,8}$/, problem('pin-invalid')));
