import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { now } from '@/lib/domain/time';
import { summarise } from '@/lib/domain/topic';
import type { Setup } from '@/lib/market/operation';
import { perform, type Reply, type Request } from '@/lib/market/perform';
import type { Writer } from '@/lib/storage/store';
import { digest } from '../secrets';

const IV_BYTES = 12;
const TAG_BYTES = 16;

// An answer may hold a session's token or a recovery code, so a receipt is sealed with the client's
// key, of which only a hash is stored.
const cipherKey = (secret: string): Buffer => Buffer.from(digest(`seal:${secret}`), 'hex');

function seal(reply: Reply, secret: string): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', cipherKey(secret), iv);
  const sealed = Buffer.concat([cipher.update(JSON.stringify(reply)), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), sealed]).toString('base64');
}

function unseal(sealedReply: string, secret: string): Reply {
  const bytes = Buffer.from(sealedReply, 'base64');
  const decipher = createDecipheriv('aes-256-gcm', cipherKey(secret), bytes.subarray(0, IV_BYTES));
  decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
  return JSON.parse(
    Buffer.concat([
      decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)),
      decipher.final(),
    ]).toString(),
  ) as Reply;
}

/**
 * Runs a command and keeps its reply in the same transaction. Run again with the same `secret`, it
 * fails one way or another, and the reply that was kept is given instead.
 */
export async function performOnce(setup: Setup, request: Request, secret: string): Promise<Reply> {
  const id = digest(`receipt:${secret}`);
  async function keep(tables: Writer, reply: Reply): Promise<void> {
    const sealedReply = seal({ ...reply, topics: summarise(reply.topics) }, secret);
    await tables.add('receipts', { id, sealedReply, createdAt: now() });
  }
  try {
    return await perform(setup, { ...request, beforeCommit: keep });
  } catch (error) {
    const receipt = await setup.store.read((tables) => tables.get('receipts', id));
    if (!receipt) throw error;
    return unseal(receipt.sealedReply, secret);
  }
}
