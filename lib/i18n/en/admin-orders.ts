import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const adminOrderTexts = defineTexts('adminOrders', {
  period: 'Period',
  periods: {
    all: 'All time',
    '12-months': 'Last 12 months',
    '3-months': 'Last 3 months',
    '30-days': 'Last 30 days',
  },
  scope:
    'Cancelled and withdrawn parcels, and all refunds, are left out. Days and months are in Stockholm time.',
  orders: 'Total Orders',
  revenue: 'Total Revenue',
  fees: 'Service Fees',
  average: 'Average Order Value',
  conversion: 'Conversion Rate',
  conversionNote: (views: number) =>
    `Orders divided by ${counted(views, 'product view', 'product views')}`,
  trends: 'Monthly Trends',
  chart: 'Revenue by month. The table below has the figures.',
  topProducts: 'Top Products',
  columns: {
    month: 'Month',
    orders: 'Orders',
    revenue: 'Revenue',
    fees: 'Fees',
    product: 'Product',
    units: 'Sold',
  },
  noSales: 'No sales in this period.',
  list: 'Order list',
  tabs: { all: 'All', problems: 'Problems and returns' },
  search: 'Order number or username',
  anyStatus: 'Any status',
  from: 'From',
  to: 'To',
  isCapped: 'Only the latest were searched. Choose dates to see older ones.',
  analytics: 'Analytics',
  manage: 'Manage',
  setStatus: 'Set status',
  confirmRefund: (status: string) => `Set the parcel to ${status}?`,
  refundEffect: (amount: string) =>
    `The buyer gets ${amount} back, and the parcel no longer counts as a sale. A refund cannot be taken back.`,
  newStatus: 'New status',
  reasonHint:
    'Buyer and seller both see it. Cancelled and Returned put the goods back in stock; Refunded does not.',
});
