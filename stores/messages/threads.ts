import { MESSAGES_PER_ANSWER, type MessageDetails } from '@/lib/domain/messages/thread';
import { command } from '../market/command';
import { createLiveStore, liveQuery } from '../market/live-store';

export const useThreads = liveQuery('messages.listThreads', { keepForBack: true });
export const useThread = liveQuery('messages.getThread');

/** A thread from a message number to its end, however many answers that takes. */
export const useMessages = createLiveStore(
  'member',
  async ({ ask }, { threadId, from }: { threadId: string; from: number }) => {
    const messages: MessageDetails[] = [];
    for (;;) {
      const next = (messages.at(-1)?.number ?? from - 1) + 1;
      const batch = await ask('messages.listMessages', { threadId, from: next });
      messages.push(...batch);
      if (batch.length < MESSAGES_PER_ANSWER) return messages;
    }
  },
  { keepPrevious: true },
);

export const contactSeller = command('messages.contactSeller');
export const contactAboutParcel = command('messages.contactAboutParcel');

export const markThreadRead = command('messages.markThreadRead');

export const makeOffer = command('messages.makeOffer');
export const counterOffer = command('messages.counterOffer');
export const withdrawOffer = command('messages.withdrawOffer');
export const answerOffer = command('messages.answerOffer');
