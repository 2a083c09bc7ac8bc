import { LIMITS } from '@/lib/domain/limits';
import { bothReadings } from '@/lib/domain/selling/price-text';
import type { Problem } from '@/lib/domain/validation';
import { defineTexts } from '../dictionary';
import { formatCount } from '../format';
import { commonTexts } from './common';

const { categories, conditions } = commonTexts.en;

/** A function is given what was typed. */
export type ProblemTexts = Record<Problem, string | ((typed: string) => string)>;

export const problemTexts = defineTexts<ProblemTexts>('problems', {
  'title-required': 'Title is required',
  'title-long': 'Title must be less than 100 characters',
  'description-required': 'Description is required',
  'description-short': 'Description must be at least 20 characters',
  'description-long': `Description can be at most ${formatCount(LIMITS.descriptionMax)} characters`,
  'price-not-positive': 'Price must be greater than 0',
  'price-range': `Price must be between ${LIMITS.priceMin} and ${formatCount(LIMITS.priceMax)} SEK`,
  'price-ambiguous': (typed) => {
    const [thousands, decimals] = bothReadings(typed);
    return `${typed.trim()} is ambiguous. Did you mean ${thousands} or ${decimals}? Write it that way.`;
  },
  'price-unreadable': 'Enter the price in SEK, such as 299 or 1 299,50',
  'stock-range': `Quantity must be a whole number from 1 to ${LIMITS.stockMax}`,
  'category-unknown': `Unknown category. Use one of: ${Object.values(categories).join(', ')}`,
  'condition-unknown': `Unknown condition. Use one of: ${Object.values(conditions).join(', ')}`,
  'location-required': 'Location is required',
  'images-required': 'At least one image is required',
  'images-many': `A listing can have at most ${LIMITS.photos} photos`,
  'image-url-invalid': 'Enter an image address that starts with https:// or http://',
  'image-url-off': 'This shop takes uploaded photos only, not picture addresses',
  'tracking-invalid': 'Enter the tracking number: up to 40 letters and digits',
  'tracking-wordy':
    'No text can be sent to this buyer, so at least half of the tracking number must be digits',
  'reason-required': 'Please give a reason',
  'message-required': 'Message is required',
  'positive-integer': 'Enter a whole number of 1 or more',
  'subject-required': 'Please choose a subject',
  'login-required': 'Enter your email or username',
  'recovery-code-required': 'Enter your recovery code',
  'shop-name-long': `Use at most ${LIMITS.shopName} characters`,
  'shop-name-reserved': 'That name could be taken for the staff’s. Choose another',
  'bio-long': `Use at most ${LIMITS.bio} characters`,
  'organisation-number-invalid':
    'Enter a valid organisation number of ten digits; the last is a check digit',
  'personal-number':
    'This is a personal identity number. Tick the box below if it may be published',
  'pin-invalid': 'A PIN has 4 to 8 digits',
  'pins-differ': 'The two PINs do not match',
  'passphrases-differ': 'The two passphrases do not match',
  'sku-taken': (sku) => `Another of your listings has the SKU ${sku}`,
  'row-repeated': (line) => `The same listing is already on line ${line}`,
  'row-overflow': (cell) =>
    `The row has more cells than the header (${cell}). Put quotes around text and prices that hold the separator, or remove the extra cell`,
  'answer-unknown': 'Write yes or no',
  'percent-invalid': 'Enter a percentage, such as 10',
  'status-required': 'Choose a status',
  'text-long': `Use at most ${formatCount(LIMITS.message)} characters`,
  'refund-empty': 'Choose goods, or give an amount greater than 0',
  'refund-quantity': 'That is more units than are left',
  'rate-invalid': 'Enter what a euro costs in SEK, such as 11,25',
  'list-long': `A list can have ${LIMITS.listItems} lines, and a watch word ${LIMITS.shortText} characters`,
  'terms-required': 'Confirm that you are 18 or older and accept the terms',
  'consent-required': 'We cannot handle your purchases and sales without your consent',
  'good-faith-required': 'Confirm that the report is made in good faith',
  'sanction-required': 'Choose a warning or a suspension',
  'answer-leads-out': 'Leave out contact details, links and other ways to pay',
  'answer-names-buyer': 'Reviews are anonymous, so leave out the buyer’s name and address',
  'code-invalid': 'Enter the six digits from the e-mail',
  'stars-required': 'Choose from 1 to 5 stars',
  'acknowledgement-required': 'Tick the box to confirm',
  'too-long': `Use at most ${LIMITS.shortText} characters`,
  'email-invalid': 'Please enter a valid email address',
  'username-invalid': 'Username must be 3-20 characters, letters, numbers, and underscores only',
  'username-reserved': 'That username is reserved for the shop and its staff. Choose another',
  'password-short': 'Password must be at least 8 characters long',
  'passwords-differ': 'Passwords do not match',
  'login-incomplete': 'Please enter your email/username and password',
  'name-required': 'Name is required',
  'address-required': 'Address is required',
  'city-required': 'City is required',
  'postal-code-required': 'Postal code is required',
  'postal-code-invalid': 'Enter a Swedish postal code of five digits, such as 114 55',
  'note-long': `Use at most ${formatCount(LIMITS.productNote)} characters`,
  'vat-unknown': 'Unknown VAT rate. Use 25, 12, 6, none or margin',
  'phone-invalid': 'Enter a phone number, such as 08-465 004 00',
  'variants-many': `A group can have at most ${LIMITS.variants} variants`,
  'variant-repeated': 'Another variant has the same size and colour',
  'group-differs': (line) => `Variants of one group share this, and line ${line} says otherwise`,
  'currency-foreign': (currency) =>
    `The price is in ${currency}. Only prices in SEK can be imported`,
  'withdrawal-empty': 'Choose at least one thing to send back',
  'date-invalid': 'Enter a date, such as 2026-03-31',
  'period-reversed': 'The period ends before it starts',
  'group-taken': (title) =>
    `Your group of that name, “${title}”, has another value here. Leave the cell blank, or use another group name`,
  'taken-down': 'A moderator has taken this listing down, so it cannot join a group',
  'rows-faulty': 'Mend the marked rows first',
});
