import { BRAND } from '@/lib/settings';
import { defineTexts } from '../dictionary';
import { FEE_PERCENT } from '../format';

export const aboutTexts = defineTexts('about', {
  title: `About ${BRAND}`,
  lead: 'A quiet place to buy and sell intimate, well-made things.',
  sections: [
    {
      title: 'Objects, not bodies',
      paragraphs: [
        'This is a Swedish marketplace for adults: silk and scent, books and art, toys and accessories, new or second-hand. Listings show the thing for sale and nothing else, and moderators look into every report.',
      ],
    },
    {
      title: 'Made for shared phones',
      paragraphs: [
        'Discreet mode blurs the pictures and gives the tab a neutral name. Quick exit leaves in one press. A PIN can cover the screen when you put the phone down. None of it needs an account.',
      ],
    },
    {
      title: 'Plain terms',
      paragraphs: [
        `Listing is free, and ${FEE_PERCENT} percent comes off the seller's proceeds when something sells. Prices include tax, and shipping is free. Each listing says whether the seller is a private person or a business, since that decides your rights.`,
      ],
    },
  ],
  browse: 'Browse Marketplace',
  help: 'Read the help pages',
});
