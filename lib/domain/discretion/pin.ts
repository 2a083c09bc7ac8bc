import * as v from 'valibot';
import { problem, textField } from '../validation';

const typedPin = v.pipe(textField(), v.trim());

export const newPinSchema = v.pipe(
  v.object({
    pin: v.pipe(typedPin, v.regex(/^\d{4,8}$/, problem('pin-invalid'))),
    confirmPin: typedPin,
  }),
  v.check(({ pin, confirmPin }) => pin === confirmPin, problem('pins-differ')),
);
