import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const cartTexts = defineTexts('cart', {
  title: 'Shopping Cart',
  empty: { title: 'Your cart is empty', text: "Looks like you haven't added any items yet." },
  continueShopping: 'Continue Shopping',
  quantity: 'Quantity',
  each: (price: string) => `${price} each`,
  decrease: 'Decrease quantity',
  increase: 'Increase quantity',
  remove: 'Remove',
  removedListing: 'Removed listing',
  summary: 'Order Summary',
  subtotal: (count: number) => `Subtotal (${counted(count, 'item', 'items')})`,
  shipping: 'Shipping',
  free: 'FREE',
  tax: 'Tax',
  taxLater: 'Calculated at checkout',
  total: 'Total',
  checkout: 'Proceed to Checkout',
  changes: {
    notice: 'Something in your cart has changed. Look it over before you pay.',
    accept: 'Update cart',
    offer: 'Accepted offer',
    removed: 'No longer available.',
    sold: 'Sold out since you added it.',
    own: 'This is your own listing, so you cannot buy it.',
    retitled: (from: string) => `The seller has changed this listing. It was called “${from}”.`,
    edited: 'The seller has changed its description, details or photos.',
    stock: (available: number) => `Only ${available} left.`,
    price: (from: string, to: string) => `The price changed from ${from} to ${to}.`,
  },
});
