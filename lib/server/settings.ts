import { BlockList, isIP } from 'node:net';
import * as v from 'valibot';
import { OperatorProblem } from './problem';

const limit = (fallback: number): v.GenericSchema<string | undefined, number> =>
  v.pipe(
    v.optional(v.string(), String(fallback)),
    v.regex(/^[1-9]\d{0,8}$/, 'must be a whole number of 1 or more'),
    v.transform(Number),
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

const settingsSchema = v.object({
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
  SAMMET_UPLOADS_PER_ACCOUNT: limit(2000),
  SAMMET_UPLOADS_PER_ADDRESS: limit(5000),
  SAMMET_STREAMS_PER_ADDRESS: limit(1000),
});

export type ServerSettings = v.InferOutput<typeof settingsSchema>;

/** See docs/hosting.md. An empty variable counts as unset. */
export function readServerSettings(environment: NodeJS.ProcessEnv): ServerSettings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = v.safeParse(settingsSchema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new OperatorProblem(`${v.getDotPath(issue)} ${issue.message}.`);
}
