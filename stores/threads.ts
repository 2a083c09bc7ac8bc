import * as messaging from '@/lib/market/messaging';
import * as offers from '@/lib/market/offers';
import * as threads from '@/lib/market/threads';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useThreads = createLiveStore(threads.listThreads, { keepForBack: true });
export const useThread = createLiveStore(threads.getThread);
export const useMessages = createLiveStore(threads.listMessages, { keepPrevious: true });

export const contactSeller = withSession(messaging.contactSeller);
export const contactAboutParcel = withSession(messaging.contactAboutParcel);
export const sendMessage = withSession(messaging.sendMessage);
export const markThreadRead = withSession(messaging.markThreadRead);

export const makeOffer = withSession(offers.makeOffer);
export const counterOffer = withSession(offers.counterOffer);
export const answerOffer = withSession(offers.answerOffer);
