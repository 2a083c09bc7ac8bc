import type { FailureCode, FailureDetails } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { formatMoney, ore } from '@/lib/domain/money';
import { CHARGEABLE } from '@/lib/domain/payments/checkout';
import { isolated } from '@/lib/domain/text';
import { BRAND, CONTACT_EMAIL } from '@/lib/settings';
import { defineTexts } from '../dictionary';
import { counted, formatCount } from '../format';

type FailureTexts = Record<FailureCode, string | ((details: FailureDetails) => string)>;

export const failureTexts = defineTexts<FailureTexts>('failures', {
  unexpected: 'Something went wrong, and nothing was changed. Please try again.',
  'invalid-input': 'Some of the details are not valid. Check them and try again.',
  'unknown-operation': 'This page is out of date. Reload it and try again.',
  'list-full': ({ count = 0 }) =>
    `This list holds at most ${formatCount(count)}. Remove some to add more.`,
  offline: 'The shop cannot be reached just now. What you typed is kept, so try again in a moment.',
  'bad-request': 'The shop could not read what was sent. Reload the page and try again.',
  'too-large': ({ count = 0 }) =>
    `That is more than the ${formatCount(count)} kB that can be sent at once.`,
  'foreign-origin': 'This page was opened at another address than the shop’s own.',
  'too-many-requests': ({ count = 0 }) =>
    `Too many requests from your network. Try again in ${counted(count, 'second', 'seconds')}.`,
  'command-only': 'A shop is backed up and restored on its server, with the sammet command.',
  'photos-full': ({ count = 0 }) =>
    `Your photos fill their ${formatCount(count)} MB. Delete some to add more.`,
  'storage-full':
    "This browser's storage is full, so nothing was saved. Free some space and try again.",
  'storage-blocked':
    'This browser is blocking storage, so nothing can be saved. Allow site data for this site and reload.',
  'storage-interrupted':
    "The browser interrupted this site's storage, and nothing was saved. Please try again.",
  'outdated-tab':
    'A newer version of the site has been opened in this browser. Reload to continue.',
  'insecure-context': 'This needs a secure connection. Open the site over https or on localhost.',
  'signed-out': 'You have been signed out. Sign in to continue.',
  'invalid-login': 'Invalid email/username or password',
  'email-taken': 'Email already registered',
  'username-taken': 'Username already taken',
  'listing-not-found': 'This listing is no longer available.',
  'listing-sold': 'This item has been sold.',
  'own-listing': 'This is your own listing.',
  'listing-changed': ({ text = '' }) =>
    `The seller has changed ${isolated(text)} since you saw it, so nothing was approved. View it again.`,
  'edit-conflict': 'This was changed elsewhere while you were editing, so nothing was saved.',
  'seller-blocked': 'You have blocked this seller. Unblock them to buy.',
  'cannot-buy': 'This item cannot be bought from your account.',
  'stock-limit': ({ count }) =>
    count === 1
      ? 'Only 1 is available, and it is already in your cart.'
      : `Only ${count} are available, and they are already in your cart.`,
  'cart-empty': 'Your cart is now empty. If you paid in another tab, the order is in My Orders.',
  'cart-changed': 'Your cart changed, so nothing was bought. Review it and try again.',
  'card-not-test': 'Only test cards work here. Never enter a real card number.',
  'card-declined': 'Your card was declined. Try another card.',
  'card-insufficient-funds': 'Your card was declined: insufficient funds.',
  'card-expired': 'Your card has expired.',
  'card-wrong-cvc': "Your card's security code (CVC) is incorrect.",
  'card-bad-expiry': 'Enter the expiry date as MM/YY.',
  'card-bad-cvc': 'Enter the three digits of the security code (CVC).',
  'card-refused': ({ text }) => text ?? 'The card could not be checked. Please try again.',
  'payment-failed':
    'The payment could not be completed, and you have not been charged. Please try again.',
  'payment-unconfirmed':
    'The payment was not confirmed with your bank, and you have not been charged.',
  'payment-pending':
    'Your bank has not answered yet. If it agrees, the order appears in My Orders. You are never charged twice.',
  'goods-gone':
    'Your cart changed while you paid, so nothing was bought. The amount reserved on your card is released.',
  'wrong-provider': 'The shop has changed how it takes payments. Reload the page and try again.',
  'provider-away': ({ text }) =>
    `Stripe could not do that just now (${text}), and no money has moved. Try again in a moment.`,
  'amount-small': `A card payment must be at least ${formatMoney(CHARGEABLE.least)}. Add something to your cart.`,
  'amount-large': `A card payment can be at most ${formatMoney(CHARGEABLE.most)}. Split it into several orders.`,
  'too-many-declines': ({ count = 0 }) =>
    `Too many payments have failed or been left unfinished. Try again in ${counted(Math.ceil(count / 60), 'minute', 'minutes')}.`,
  'refund-too-large': ({ count = 0 }) =>
    `That is more than the ${formatMoney(ore(count))} that is left to refund.`,
  'trade-open': ({ count = 0 }) =>
    `The account has ${counted(count, 'open parcel or payment', 'open parcels or payments')}. It can be deleted once nothing is open.`,
  'balance-open':
    'Money is still held, due or being refunded for this account. It can be deleted once that is settled.',
  'mail-off': 'This shop sends no e-mail. Reload the page and try again.',
  'code-needed': 'This shop confirms an address with a code. Reload the page and try again.',
  'code-wrong': ({ count = 0 }) =>
    `That is not the code. You have ${counted(count, 'try', 'tries')} left.`,
  'code-expired':
    'This code has run out, been used or had too many wrong tries. Start over to get a new one.',
  'not-yours': 'This does not exist, or it belongs to someone else.',
  'needs-stock': 'None are left. Give a quantity to make it available again.',
  'photo-not-image': ({ text }) => `${text} is not an image.`,
  'photo-format': ({ text }) =>
    `${text} is in a format that this browser cannot read. Save it as JPEG, PNG or WebP.`,
  'photo-damaged': ({ text }) => `${text} is damaged and cannot be read.`,
  'photo-heavy': ({ text }) => `${text} is larger than ${LIMITS.photoMegabytes} MB.`,
  'photo-large': ({ text, count }) => `${text} has more than ${count} megapixels.`,
  'photo-missing': 'One of the photos is no longer stored. Remove it and add it again.',
  'too-many-photos': `A listing can have at most ${LIMITS.photos} photos.`,
  'parcel-moved-on': 'This is no longer possible for this parcel. Check its status.',
  'all-opened': 'Opened hygiene goods cannot be returned, so there is nothing to withdraw from.',
  'already-reviewed': 'You have already reviewed this parcel.',
  'stars-only': 'No text can be sent to this seller. Leave the review empty to give stars alone.',
  'you-blocked': 'You have blocked this user. Unblock them to send messages or offers.',
  unreachable: 'This user cannot be reached with messages or offers.',
  'offer-too-high': 'An offer cannot be higher than the asking price.',
  'offer-already-accepted': 'An offer on this listing has already been accepted.',
  'counter-doubtful':
    'That is a worse price for you than the offer that you are answering. Correct it, or tick the box.',
  'offer-closed': 'This offer is no longer open to you.',
  'malformed-row': ({ text }) =>
    `A damaged record (${text}) was skipped. Everything else works as usual.`,
  'rate-limited': ({ count = 0 }) =>
    `Too many changes in a minute. Try again in ${counted(count, 'second', 'seconds')}.`,
  'too-many-attempts': ({ count = 0 }) =>
    `Too many wrong attempts. Try again in ${counted(count, 'second', 'seconds')}.`,
  'timed-out': 'You were signed out after a while without activity.',
  suspended: ({ text }) =>
    `This account is suspended: ${text?.replace(/\.$/, '') || 'it broke the marketplace rules'}. Questions go to ${CONTACT_EMAIL}.`,
  'invalid-credentials': 'Invalid credentials',
  'not-owner': 'Only an owner can do this.',
  'own-role': 'Another owner has to do this for you.',
  'code-required': 'Enter the six digits from your authenticator app.',
  'enrolment-needed': 'Two-factor sign-in is on. Set up an authenticator app first.',
  'one-time-code-wrong': 'That code is wrong, or has been used. Try the next one.',
  'case-settled': 'This has already been settled, and your decision was not recorded.',
  'case-changed': 'The case has changed since you opened it. Look at it again.',
  'listing-hidden': 'The listing is hidden until a report on it has been settled.',
  'appeal-closed': 'This decision has been appealed already, or can no longer be.',
  'consent-needed':
    'Accept the terms first, at the top of the page. Reload it if they are not there.',
  'not-admin': 'Only a signed-in administrator can do this.',
  'wrong-password': 'That is not your current password.',
  'wrong-pin': 'Wrong PIN.',
  'invalid-recovery': 'That recovery code does not match the account, or it has been used.',
  'sheet-empty': 'The file is empty.',
  'sheet-header-only': 'The file has a header but no rows under it.',
  'sheet-several': 'Choose one spreadsheet at a time. Only photos can come with it.',
  'sheet-heavy': `The file is larger than ${LIMITS.sheetMegabytes} MB. Split it and import the parts.`,
  'sheet-long': `The sheet has more than ${counted(LIMITS.sheetRows, 'row', 'rows')}. Split it and import the parts.`,
  'sheet-wide': ({ text, count }) =>
    `${text ? `Cell ${text} lies` : `Line ${count} reaches`} beyond the ${LIMITS.sheetColumns} columns that can be read. Clear what stands out there.`,
  'sheet-dense':
    'The workbook holds too many cells or too much text. Copy the listings into a new one, or save them as CSV.',
  'sheet-bloated': `The workbook is too large: it unpacks to more than ${LIMITS.unpackedMegabytes} MB.`,
  'sheet-damaged': 'The workbook is damaged and cannot be read. Save it again, as XLSX or CSV.',
  'sheet-foreign': ({ text }) =>
    `This is ${text ? `a ${text} file, ` : ''}not a spreadsheet. Choose a CSV, TSV or XLSX file.`,
  'sheet-format':
    'XLS, ODS, Numbers and password-protected files cannot be read. Save it as XLSX or CSV.',
  'sheet-open-quote': ({ count }) =>
    `A quotation mark on line ${count} is never closed, or stands inside a cell. Close it or double it.`,
  gone: 'This no longer exists, or has already been dealt with.',
  'passphrase-short': `Choose a passphrase of at least ${LIMITS.passwordMin} characters.`,
  'passphrase-needed': 'This backup is encrypted. Enter its passphrase.',
  'passphrase-wrong': 'Wrong passphrase. Nothing was changed.',
  'backup-foreign': `This file is not a ${BRAND} backup. Nothing was changed.`,
  'backup-damaged': 'This backup is damaged or incomplete. Nothing was changed.',
  'backup-newer': `This backup is from a newer version of ${BRAND}. Nothing was changed.`,
  'payment-unavailable':
    'The card form could not be loaded from Stripe. Check your connection or content blocker.',
  'sku-taken': ({ text }) => `Another of your listings has the SKU ${text}.`,
  'not-to-ship': ({ text }) =>
    `Order #${text} can no longer be shipped, so none was marked. Try again without it.`,
  'case-closed': 'This problem has been closed.',
  'case-full': 'This case can hold no more. Call in staff, or write a message.',
  'refunded-meanwhile':
    'Another refund was made meanwhile. Check what is left before you refund more.',
  'too-many-attachments': `At most ${LIMITS.attachedPhotos} photos can be sent at a time.`,
});
