import { BlockList, isIP } from 'node:net';
import * as v from 'valibot';
import { OperatorProblem } from './problem';

const limit = (fallback: number): v.GenericSchema<string | undefined, number> =>
  v.pipe(
    v.optional(v.string(), String(fallback)),
    v.regex(/^[1-9]\d{0,8}$/, 'must be a whole number of 1 or more'),
    v.transform(Number),
  );

const port = v.optional(
  v.pipe(
    v.string(),
    v.regex(/^[1-9]\d{0,4}$/, 'must be a port'),
    v.transform(Number),
    v.maxValue(65535, 'must be a port'),
  ),
);

function isProxy(entry: string): boolean {
  const [address = '', prefix = '0', ...rest] = entry.split('/');
  const bits = isIP(address) === 6 ? 128 : 32;
  return isIP(address) > 0 && rest.length === 0 && /^\d+$/.test(prefix) && Number(prefix) <= bits;
}

function toBlockList(entries: string[]): BlockList {
  const list = new BlockList();
  for (const [address = '', prefix] of entries.map((entry) => entry.split('/'))) {
    const family = isIP(address) === 6 ? 'ipv6' : 'ipv4';
    if (prefix) list.addSubnet(address, Number(prefix), family);
    else list.addAddress(address, family);
  }
  return list;
}

const startingWith = (start: RegExp, example: string): v.GenericSchema<string | undefined> =>
  v.optional(v.pipe(v.string(), v.trim(), v.regex(start, `must start with ${example}`)));

const settingsSchema = v.object({
  SMTP_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (url) => /^smtps?:\/\/./.test(url) && URL.canParse(url),
        'must be an address such as smtps://user:password@mail.example',
      ),
    ),
  ),
  SAMMET_MAIL_FROM: v.optional(
    v.pipe(
      v.string(),
      v.regex(
        /^([^<>@\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
        'must be an address, such as post@shop.example or Post <post@shop.example>',
      ),
    ),
  ),
  STRIPE_SECRET_KEY: startingWith(/^[sr]k_(live|test)_/, 'sk_live_ or sk_test_'),
  STRIPE_PUBLISHABLE_KEY: startingWith(/^pk_(live|test)_/, 'pk_live_ or pk_test_'),
  STRIPE_WEBHOOK_SECRET: v.pipe(
    v.optional(v.string(), ''),
    v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
    v.everyItem((secret) => secret.startsWith('whsec_'), 'must start with whsec_'),
  ),
  SAMMET_STRIPE_TEST_PORT: port,
  SAMMET_METRICS_PORT: port,
  SAMMET_METRICS_HOST: v.optional(v.string(), '127.0.0.1'),
  DATABASE_URL: v.optional(
    v.pipe(v.string(), v.regex(/^postgres(ql)?:\/\//, 'must start with postgres://')),
  ),
  SAMMET_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (url) => /^https?:\/\/[^/]+\/?$/i.test(url) && URL.canParse(url),
        'must be an address without a path, such as https://shop.example',
      ),
      v.transform((url) => new URL(url).origin),
    ),
  ),
  SAMMET_PROXIES: v.pipe(
    v.optional(v.string(), ''),
    v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
    v.everyItem(isProxy, 'must be addresses or networks, such as 127.0.0.1,10.0.0.0/8'),
    v.transform(toBlockList),
  ),
  SAMMET_PICTURE_ADDRESSES: v.optional(v.picklist(['0', '1'], 'must be 0 or 1')),
  SAMMET_LOG: v.optional(
    v.picklist(['info', 'error', 'silent'], 'must be info, error or silent'),
    'info',
  ),
  SAMMET_PHOTO_MEGABYTES: limit(200),
  SAMMET_REQUESTS_PER_ADDRESS: limit(12_000),
  SAMMET_REQUESTS_PER_SESSION: limit(3000),
  SAMMET_OPEN_COMMANDS_PER_ADDRESS: limit(3000),
  SAMMET_SIGN_INS_PER_NAME: limit(40),
  SAMMET_SIGN_INS_PER_ADDRESS: limit(60),
  SAMMET_REGISTRATIONS_PER_ADDRESS: limit(100),
  SAMMET_CODES_PER_ADDRESS: limit(100),
  SAMMET_PAYMENTS_PER_ADDRESS: limit(100),
  SAMMET_UPLOADS_PER_ACCOUNT: limit(2000),
  SAMMET_UPLOADS_PER_ADDRESS: limit(5000),
  SAMMET_STREAMS_PER_ADDRESS: limit(1000),
});

export type ServerSettings = v.InferOutput<typeof settingsSchema>;

export const isLiveKey = (key = ''): boolean => /^\wk_live_/.test(key);

/** Half a set would take payments without hearing of chargebacks, or quietly use test cards. */
function requireWholeStripe(settings: ServerSettings): void {
  const { STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY } = settings;
  const keys = {
    STRIPE_SECRET_KEY,
    STRIPE_PUBLISHABLE_KEY,
    STRIPE_WEBHOOK_SECRET: settings.STRIPE_WEBHOOK_SECRET[0],
  };
  const missing = Object.entries(keys).flatMap(([name, key]) => (key ? [] : name));
  if (missing.length === Object.keys(keys).length) return;
  if (missing.length > 0) throw new OperatorProblem(`Stripe also needs ${missing.join(' and ')}.`);
  if (isLiveKey(STRIPE_SECRET_KEY) !== isLiveKey(STRIPE_PUBLISHABLE_KEY))
    throw new OperatorProblem(
      'STRIPE_SECRET_KEY and STRIPE_PUBLISHABLE_KEY must both be live keys, or both test keys.',
    );
}

/** See docs/configuration.md. An empty variable counts as unset. */
export function readServerSettings(environment: NodeJS.ProcessEnv, isDemo = false): ServerSettings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = v.safeParse(settingsSchema, given, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw new OperatorProblem(`${v.getDotPath(issue)} ${issue.message}.`);
  }
  const settings = result.output;
  if (isDemo && [settings.STRIPE_SECRET_KEY, settings.STRIPE_PUBLISHABLE_KEY].some(isLiveKey))
    throw new OperatorProblem(
      'a demo, whose passwords are public, refuses live Stripe keys. Use test keys, or none.',
    );
  requireWholeStripe(settings);
  return settings;
}
