import { WITHDRAWAL_DAYS } from '@/lib/domain/orders/withdrawal';
import { defineTexts } from '../dictionary';
import { counted, formatCount } from '../format';

export const productTexts = defineTexts('product', {
  genericTitle: 'Product',
  breadcrumb: 'Breadcrumb',
  home: 'Home',
  marketplace: 'Marketplace',
  gallery: {
    label: 'Pictures',
    picture: (title: string, number: number, count: number) =>
      count > 1 ? `${title}, picture ${number} of ${count}` : title,
    show: (number: number) => `Show picture ${number}`,
    enlarge: (number: number) => `Enlarge picture ${number}`,
  },
  addToCart: 'Add to Cart',
  itemSold: 'Item Sold',
  yours: 'This is your listing.',
  stock: (count: number) => (count === 1 ? 'Only one available' : `${formatCount(count)} in stock`),
  freeShipping: 'Free shipping in a plain parcel',
  protection:
    'Buyer protection: the seller is paid only when your parcel is completed and any right of withdrawal has run out.',
  contactSeller: 'Contact Seller',
  makeOffer: 'Make an offer',
  unavailable: 'Unavailable',
  yourPrice: (price: string) => `Your accepted offer: one for ${price}.`,
  like: 'Like',
  report: 'Report listing',
  share: 'Share',
  linkCopied: 'Link copied',
  copyByHand: 'The link could not be copied. Copy it from the address bar.',
  likes: (count: number) => counted(count, 'like', 'likes'),
  description: 'Description',
  facts: {
    category: 'Category',
    brand: 'Brand',
    size: 'Size',
    material: 'Material',
    location: 'Location',
    posted: 'Posted',
    colour: 'Colour',
  },
  sealed: 'Factory sealed',
  seller: 'Seller',
  viewProfile: 'View Profile',
  edit: 'Edit',
  yoursHidden: 'This is your listing. Only you can see it.',
  rights: {
    none: 'This is a private sale, which carries no right of withdrawal.',
    full: `Sold by a business. You may withdraw until ${WITHDRAWAL_DAYS} days after delivery.`,
    'while-sealed': `Sold by a business. You may withdraw until ${WITHDRAWAL_DAYS} days after delivery, but as a sealed hygiene product it loses that right once opened.`,
  },
  related: 'You May Also Like',
  notFound: {
    title: 'Product Not Found',
    text: "The product you're looking for doesn't exist or has been removed.",
    browse: 'Browse Products',
  },
  soldOut: 'sold out',
  unnamedVariant: 'Standard',
  manufacturer: 'Manufacturer',
  safety: 'Safety information',
  returnPostage: {
    buyer: 'You pay the return postage.',
    seller: 'The seller pays the return postage.',
  },
});
