import { defineTexts } from '../dictionary';

export const orderTexts = defineTexts('orders', {
  title: 'My Orders',
  success: "Order placed successfully! You'll receive a confirmation email shortly.",
  empty: {
    title: 'No orders yet',
    text: 'When you make your first purchase, it will appear here.',
    action: 'Start Shopping',
  },
  number: (number: string) => `Order #${number}`,
  placed: (when: string) => `Placed ${when}`,
  shipTo: 'Shipping to',
  line: (quantity: number, unitPrice: string) => `${quantity} x ${unitPrice}`,
  total: 'Total',
  statuses: {
    pending: 'Pending',
    disputed: 'Problem reported',
    processing: 'Processing',
    shipped: 'Shipped',
    delivered: 'Delivered',
    completed: 'Completed',
    withdrawn: 'Withdrawn',
    cancelled: 'Cancelled',
  },
});
