import { defineTexts } from '../dictionary';

export const profileTexts = defineTexts('profile', {
  title: 'Profile',
  viewPublic: 'View public page',
  publicTitle: 'Public details',
  publicLead: 'Anyone can see these on your seller page.',
  avatar: {
    choose: 'Choose a picture',
    hint: 'Location and camera data are removed.',
    remove: 'Remove',
  },
  findable: {
    label: 'Let search engines show my seller page and listings',
    hint: 'Otherwise they are asked not to. Your goods are still in the marketplace’s public lists.',
  },
  findableBusiness: 'Search engines may show a business’s seller page and listings.',
  shopName: 'Shop name',
  shopNameHint: 'Shown with your username on your seller page, your listings and your messages.',
  shopHeader: {
    choose: 'Choose a header for your page',
    hint: 'A wide picture suits best. The middle of it is shown.',
    remove: 'Remove header',
  },
  city: 'Your city',
  bio: 'Short bio',
  sellingAs: 'I sell as',
  businessHint: 'Buyers from a business have a right of withdrawal.',
  businessName: 'Business name',
  organisationNumber: 'Organisation number',
  personalNumber: {
    label: 'Publish my personal identity number',
    hint: 'A sole trader’s organisation number is their personal identity number, and anyone can see it on your seller page.',
  },
  save: 'Save profile',
  saved: 'Profile saved.',
  address: {
    title: 'Shipping address',
    lead: 'Fills in checkout for you. Nobody sees it until you buy from them.',
    save: 'Save address',
    saved: 'Address saved.',
    forget: 'Forget address',
  },
  businessAddress: 'Business address',
  contactHint:
    'Street, postal code and town. Returns go there. Buyers must be able to see it, with your phone and e-mail, before they buy.',
  businessPhone: 'Business phone',
  businessEmail: 'Business e-mail',
  paysReturns: 'We pay the postage when a buyer withdraws',
});
