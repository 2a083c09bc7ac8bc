import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const myListingsTexts = defineTexts('myListings', {
  title: 'My Listings',
  create: 'Create New Listing',
  search: 'Search my listings',
  tabs: { all: 'All', available: 'For sale', sold: 'Sold out', drafts: 'Drafts' },
  columns: {
    product: 'Product',
    category: 'Category',
    price: 'Price',
    status: 'Status',
    stats: 'Stats',
    actions: 'Actions',
  },
  stock: (count: number) => `${count} in stock`,
  views: (count: number) => counted(count, 'view', 'views'),
  likes: (count: number) => counted(count, 'like', 'likes'),
  takenDown: (reason: string) => `Taken down: “${reason}”. Edit it to resubmit.`,
  available: 'Available',
  sold: 'Sold',
  markSoldHint: 'Press to mark as sold',
  markAvailableHint: 'Press to make available',
  statuses: { draft: 'Draft', rejected: 'Rejected', resubmitted: 'In review' },
  restock: { title: 'How many do you have?', quantity: 'Quantity', confirm: 'Make available' },
  view: 'View',
  edit: 'Edit',
  delete: 'Delete',
  confirmDelete: 'Are you sure you want to delete this listing?',
  deleted: 'Listing deleted.',
  empty: { title: 'No listings yet', text: 'Your first one takes about a minute.' },
  noMatch: { title: 'No listings match', text: 'Try other words or another tab.' },
});
