import { IS_HOSTED } from '@/lib/build-settings';
import { defineTexts } from '../dictionary';

export const landingTexts = defineTexts('landing', {
  headline: 'Beautiful things, discreetly delivered',
  eyebrow: 'Second-hand and premium · Sweden · 18+',
  lead: 'A calm marketplace for silk, scent, art and well-made intimate objects, from private sellers and small makers.',
  browse: 'Browse Marketplace',

  newest: 'New arrivals',
  seeAll: 'See all',
  categories: 'Shop by category',
  why: 'Why shop here',
  blurbs: {
    discreet: {
      title: 'Discreet by design',
      text: IS_HOSTED
        ? 'No adverts and no trackers. Other members never see what you look at.'
        : 'No adverts and no trackers. What you look at and buy stays in your own browser.',
    },
    parcels: {
      title: 'Plain parcels',
      text: 'Shipping is free, and the packing slip never names what is inside.',
    },
    secondLife: {
      title: 'A second life',
      text: 'Good things last. Every listing states its condition, and sellers are rated by their buyers.',
    },
  },
  callToAction: {
    title: 'Something lovely in a drawer?',
    text: 'An account takes a minute and needs only a username and an e-mail address.',
    button: 'Get Started',
  },
});
