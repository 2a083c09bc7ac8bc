import { LIMITS } from '@/lib/domain/limits';
import { CONTACT_EMAIL } from '@/lib/settings';
import { defineTexts } from '../dictionary';
import { FEE_PERCENT } from '../format';

export const sellingTexts = defineTexts('selling', {
  createTitle: 'Create Listing',
  editTitle: 'Edit Listing',
  about: 'About the item',
  fields: {
    title: 'Title',
    description: 'Description',
    price: 'Price (SEK)',
    stock: 'Quantity',
    category: 'Category',
    condition: 'Condition',
    location: 'Location',
    images: 'Images',
    brand: 'Brand',
    size: 'Size',
    material: 'Material',
    sealed: 'Factory sealed',
    colour: 'Colour',
    sku: 'SKU',
    vatRate: 'VAT',
    manufacturer: 'Manufacturer',
    safety: 'Safety information',
  },
  descriptionHint: `At least ${LIMITS.descriptionMin} characters. Mention any wear.`,
  priceHint: (proceeds: string | null) =>
    'Include any tax and the postage: the buyer pays no more. ' +
    (proceeds
      ? `You receive ${proceeds} after the ${FEE_PERCENT} % fee.`
      : `A ${FEE_PERCENT} % fee comes off when it sells.`),
  locationHint: 'Your town or city, never a street.',
  sealedHint: "The maker's seal has never been broken.",
  photos: {
    title: 'Photos',
    choose: 'Choose photos',
    dropHint: `Or drop or paste them here. Up to ${LIMITS.photos}. Location and camera data are removed.`,
    working: 'Preparing photos...',
    url: 'Image URL',
    add: 'Add',
    cover: 'Cover',
    name: (number: number) => `Photo ${number}`,
    earlier: (number: number) => `Move photo ${number} earlier`,
    later: (number: number) => `Move photo ${number} later`,
    remove: (number: number) => `Remove photo ${number}`,
    movedTo: (number: number) => `Moved to place ${number}`,
  },
  preview: 'Preview',
  guidelines: {
    title: 'Listing Guidelines',
    rules: [
      'Show the object, never a body, and describe it honestly.',
      'Wash or disinfect second-hand goods first. Porous toys, cosmetics and underwear must be unused.',
      'Goods only: services of any kind are forbidden.',
      'Anything involving minors, or made without consent, is forbidden.',
      'Ship in a plain parcel that does not name its contents.',
    ],
  },
  rejected: {
    what: 'A moderator has taken this listing out of the marketplace.',
    why: (reason: string) => `Reason: ${reason}`,
    how: `Edit and resubmit it; it stays down until it is approved. If you disagree, write to ${CONTACT_EMAIL}.`,
  },
  publish: 'Create Listing',
  save: 'Save Changes',
  resubmit: 'Resubmit',
  saveDraft: 'Save as Draft',
  draftSaved: 'Draft saved. Only you can see it.',
  saved: 'Changes saved.',
  sampleInEnglish:
    'This sample is stored in English and translated when shown. A text that you change is shown as you write it.',
  restored: 'We kept what you had filled in.',
  discard: 'Start over',
  created: { title: 'Listing Created!', text: 'It is live now. Taking you to My Listings...' },
  notFound: {
    title: 'Listing not found',
    text: 'It has been deleted, or it is not yours.',
    back: 'Back to My Listings',
  },
  vatRates: { 25: '25 %', 12: '12 %', 6: '6 %', none: 'No VAT', margin: 'Margin scheme' },
  business: {
    title: 'For businesses',
    vatHint: 'Included in what the buyer pays, and shown on their receipt.',
    manufacturerHint: 'Name, postal address and e-mail, and who answers for the product in the EU.',
    safetyHint: 'Warnings that a buyer should read first.',
  },
  variants: {
    open: 'Add variants',
    title: 'Variants',
    lead: 'Each row is bought by itself. Buyers see one card, with a choice on its page.',
    row: (number: number) => `Variant ${number}`,
    remove: (number: number) => `Remove variant ${number}`,
    sizes: { label: 'Sizes to add', placeholder: 'S, M, L' },
    colours: { label: 'Colours to add', placeholder: 'Black, Wine' },
    combine: 'Add every combination',
    addRow: 'Add a row',
    faulty: 'Some variants need mending.',
    conflict: (now: string) => `This has become “${now}” meanwhile. Save again to replace it.`,
    added: 'The sizes and colours have become rows. Check them, and save again.',
  },
  createdHeld: 'It awaits review, and you are told when it is live. Taking you to My Listings...',
  reviewedFirst:
    'New text and pictures are reviewed before they are shown, and the listing is hidden meanwhile. Price and quantity change at once.',
  createdAway: 'It is hidden until you switch off holiday mode. Taking you to My Listings...',
});
