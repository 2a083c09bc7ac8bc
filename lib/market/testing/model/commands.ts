import { add, pay, payAfterPriceRise, remove } from './cart-commands';
import { deleteListing, editListing, list } from './listing-commands';
import { activate, moderate, suspend } from './moderation-commands';
import { answer, counter, offer } from './offer-commands';
import { move, refund, refundPart } from './parcel-commands';
import { block, contact, readNotifications, readThread, say, unblock } from './talk-commands';
import type { Command } from './turn';

/** Each command, after its share of the turns. */
export const COMMANDS: Record<string, [weight: number, Command]> = {
  list: [3, list],
  edit: [6, editListing],
  delete: [1, deleteListing],
  add: [18, add],
  remove: [3, remove],
  pay: [6, pay],
  payAfterPriceRise: [2, payAfterPriceRise],
  ship: [5, move('ship', ['seller'], ['processing'], 'shipped')],
  deliver: [4, move('deliver', ['buyer', 'seller'], ['shipped'], 'delivered')],
  complete: [3, move('complete', ['buyer'], ['delivered'], 'completed')],
  cancel: [2, move('cancel', ['buyer', 'seller'], ['processing'], 'cancelled')],
  dispute: [2, move('reportProblem', ['buyer'], ['shipped', 'delivered'], 'disputed')],
  refund: [2, refund],
  refundPart: [3, refundPart],
  offer: [7, offer],
  counter: [3, counter],
  accept: [5, answer('accepted')],
  decline: [2, answer('declined')],
  contact: [2, contact],
  say: [7, say],
  readThread: [4, readThread],
  readNotifications: [1, readNotifications],
  block: [1, block],
  unblock: [4, unblock],
  reject: [1, moderate('rejected')],
  approve: [2, moderate('live')],
  suspend: [1, suspend],
  activate: [4, activate],
};
