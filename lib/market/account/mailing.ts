import * as v from 'valibot';
import type { Account } from '@/lib/domain/account/account';
import { LANGUAGES } from '@/lib/domain/discretion/preferences';
import { Failure } from '@/lib/domain/failure';
import { MAIL_TOPICS, type MailTopic } from '@/lib/domain/mail/letter';
import { idField } from '@/lib/domain/validation';
import type { Writer } from '@/lib/storage/store';
import { command } from '../operation';

const topicField = v.picklist(MAIL_TOPICS);

async function setWanted(
  tables: Writer,
  account: Account | undefined,
  topic: MailTopic,
  isWanted: boolean,
): Promise<void> {
  if (!account?.mailing) throw new Failure('gone');
  const others = account.mailing.muted.filter((muted) => muted !== topic);
  const mailing = { ...account.mailing, muted: isWanted ? others : [...others, topic] };
  await tables.put('accounts', { ...account, mailing });
}

export const setMailTopic = command({
  access: 'member',
  input: v.strictObject({ topic: topicField, isWanted: v.boolean() }),
  run: ({ tables, actor }, { topic, isWanted }) => setWanted(tables, actor, topic, isWanted),
});

export const setMailLanguage = command({
  access: 'member',
  input: v.strictObject({ language: v.picklist(LANGUAGES) }),
  async run({ tables, actor }, { language }) {
    if (actor.mailing)
      await tables.put('accounts', { ...actor, mailing: { ...actor.mailing, language } });
  },
});

/** By the link in a mail, without signing in. */
export const unsubscribe = command({
  access: 'anyone',
  input: v.strictObject({ accountId: idField, key: idField, topic: topicField }),
  isUncounted: true,
  async run({ tables }, { accountId, key, topic }) {
    if ((await tables.get('credentials', accountId))?.unsubscribeKey !== key)
      throw new Failure('gone');
    await setWanted(tables, await tables.get('accounts', accountId), topic, false);
  },
});
