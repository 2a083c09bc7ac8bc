import { call } from './market';

export const idOf = async (token: string) => (await accountOf(token))!.id;

export async function threadWith(token: string, username: string) {
  return (await call(token, 'messages.listThreads')).items.find(
    ({ other }) => other?.username === username,
  );
}

/** The offers in the thread with someone, oldest first. */
export async function offersWith(token: string, username: string) {
  const messages = await call(token, 'messages.listMessages', {
    threadId: (await threadWith(token, username))!.id,
  });
  return messages.flatMap(({ offer }) => offer ?? []);
}

export async function notificationsOf(token: string, kind: string) {
  return (await call(token, 'notifications.listNotifications')).items.filter(
    (item) => item.kind === kind,
  );
}

export const accountOf = async (token: string) => (await call(token, 'session.getSession')).account;
