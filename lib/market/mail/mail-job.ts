import type { Job } from '@/lib/domain/jobs/job';
import { LETTER_TOPICS, wants, type Envelope } from '@/lib/domain/mail/letter';
import type { Reader } from '@/lib/storage/store';
import type { JobHandler } from '../jobs/queue';
import { findLiveCode } from './codes';

/** Null when the letter is no longer wanted, or its code has run out. */
async function address(
  tables: Reader,
  { subjectId: id, letter, accountId = '' }: Job,
): Promise<Envelope | null> {
  if (!letter) return null;
  if (letter.to && letter.answer) {
    const enquiry = await tables.get('contactMessages', letter.answer.enquiryId);
    const answer = enquiry?.answers?.[letter.answer.index]?.text;
    return answer ? { ...letter.to, id, letter, answer } : null;
  }
  if (letter.to) {
    const mailed = letter.ticket ? await findLiveCode(tables, letter.ticket) : undefined;
    return mailed === null ? null : { ...letter.to, id, letter, code: mailed?.code ?? undefined };
  }
  const account = await tables.get('accounts', accountId);
  if (!account || !wants(account.mailing, letter.kind)) return null;
  const topic = LETTER_TOPICS[letter.kind];
  const key = (await tables.get('credentials', accountId))?.unsubscribeKey;
  const order = letter.amount && (await tables.get('orders', letter.orderId ?? ''));
  const isTest = Boolean(order && order.provider !== 'stripe');
  return {
    ...{ id, letter, isTest, address: account.email, language: account.mailing.language },
    unsubscribe: topic && key ? { accountId, key, topic } : undefined,
  };
}

export const mailJob: JobHandler = {
  async prepare({ store, sendMail }, job) {
    const envelope = await store.read((tables) => address(tables, job));
    if (envelope) await sendMail?.(envelope);
    return undefined;
  },
  run: async () => undefined,
};
