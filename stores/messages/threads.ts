import { create } from 'zustand';
import * as messaging from '@/lib/market/messages/messaging';
import * as offers from '@/lib/market/messages/offers';
import * as threads from '@/lib/market/messages/threads';
import { withSession } from '../commands';
import { createLiveStore } from '../market/live-store';

/** The list of threads stands on two screens, and keeps its page between them. */
export const useThreadPage = create(() => 1);
export const setThreadPage = (page: number): void => useThreadPage.setState(page);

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
