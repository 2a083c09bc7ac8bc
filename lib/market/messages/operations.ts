export { contactAboutParcel, contactSeller, markThreadRead, sendMessage } from './messaging';
export { answerOffer, counterOffer, makeOffer, withdrawOffer } from './offers';
export { getThread, listMessages, listThreads } from './threads';
