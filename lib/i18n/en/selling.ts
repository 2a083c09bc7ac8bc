import { LIMITS } from '@/lib/domain/limits';
import { CONTACT_EMAIL, SERVICE_FEE_PERCENT } from '@/lib/settings';
import { defineTexts } from '../dictionary';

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
  },
  descriptionHint: `At least ${LIMITS.descriptionMin} characters. Mention any wear.`,
  priceHint: (proceeds: string | null) =>
    proceeds
      ? `You receive ${proceeds} after the ${SERVICE_FEE_PERCENT} % fee.`
      : `A ${SERVICE_FEE_PERCENT} % fee comes off when it sells.`,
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
  restored: 'We kept what you had filled in.',
  discard: 'Start over',
  created: { title: 'Listing Created!', text: 'It is live now. Taking you to My Listings...' },
  notFound: {
    title: 'Listing not found',
    text: 'It has been deleted, or it is not yours.',
    back: 'Back to My Listings',
  },
});
