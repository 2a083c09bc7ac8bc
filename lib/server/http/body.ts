import { Failure } from '@/lib/domain/failure';
import type { Exchange } from './visit';

/** No operation's input is nearly this deep. */
const DEEPEST = 12;

const refuse = (problem: string): Failure => new Failure('bad-request', { problem });

/** Stops at the limit, whatever the request says of its own length. */
export async function readBytes(
  { env: { incoming } }: Exchange,
  limit: number,
): Promise<Buffer<ArrayBuffer>> {
  const tooLarge = (): Failure => new Failure('too-large', { count: Math.floor(limit / 1024) });
  if (Number(incoming.headers['content-length']) > limit) throw tooLarge();
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of incoming.iterator({
    destroyOnReturn: false,
  }) as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > limit) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Before parsing, since megabytes of brackets would take gigabytes as arrays. */
function checkJsonText(text: string): void {
  let [depth, isInText] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') {
      if (text.startsWith('u0000', ++index)) throw refuse('nul-character');
    } else if (character === '"') isInText = !isInText;
    else if (!isInText && (character === '[' || character === '{') && ++depth > DEEPEST)
      throw refuse('too-deep');
    else if (!isInText && (character === ']' || character === '}')) depth--;
  }
}

export async function readJson(exchange: Exchange, limit: number): Promise<unknown> {
  const text = (await readBytes(exchange, limit)).toString();
  checkJsonText(text);
  try {
    return text === '' ? {} : JSON.parse(text);
  } catch {
    throw refuse('not-json');
  }
}

/** The input of an operation that takes a file. */
export async function readForm(
  exchange: Exchange,
  limit: number,
): Promise<Record<string, unknown>> {
  const headers = { 'content-type': exchange.req.header('content-type') ?? '' };
  const body = new Response(await readBytes(exchange, limit), { headers });
  try {
    return Object.fromEntries(await body.formData());
  } catch {
    throw refuse('not-a-form');
  }
}
