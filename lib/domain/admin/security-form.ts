import * as v from 'valibot';
import { problem } from '../validation';

const positiveInteger = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/\s/g, '')),
  v.regex(/^0*[1-9]\d{0,14}$/, problem('positive-integer')),
  v.transform(Number),
);

export const securitySchema = v.object({
  enforceHttps: v.boolean(),
  enableCsp: v.boolean(),
  rateLimit: positiveInteger,
  sessionTimeout: positiveInteger,
  dataEncryption: v.boolean(),
  gdprCompliant: v.boolean(),
  ccpaCompliant: v.boolean(),
  pdpaCompliant: v.boolean(),
  lgpdCompliant: v.boolean(),
});

export type SecurityForm = v.InferInput<typeof securitySchema>;
