import { listMessages, listThreads } from '../messages/threads';
import { listNotifications } from '../notifications/notifications';
import { getAccount } from '../session/session';

export const idOf = async (token: string) => (await getAccount(token))!.id;

export async function threadWith(token: string, username: string) {
  return (await listThreads(token, 1)).items.find(({ other }) => other?.username === username);
}

/** The offers in the thread with someone, oldest first. */
export async function offersWith(token: string, username: string) {
  const messages = await listMessages(token, (await threadWith(token, username))!.id, 1);
  return messages.flatMap(({ offer }) => offer ?? []);
}

export async function notificationsOf(token: string, kind: string) {
  return (await listNotifications(token, 1)).items.filter((item) => item.kind === kind);
}
