import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const adminProductTexts = defineTexts('adminProducts', {
  search: 'Search listings',
  tabs: { pending: 'Pending', approved: 'Approved', rejected: 'Rejected', reported: 'Reported' },
  columns: { title: 'Title', seller: 'Seller', price: 'Price', category: 'Category' },
  statuses: {
    draft: 'Draft',
    pending: 'Pending',
    held: 'Held',
    resubmitted: 'Resubmitted',
    approved: 'Approved',
    rejected: 'Rejected',
  },
  approve: 'Approve',
  approveSelected: (count: number) => `Approve selected (${count})`,
  approved: (count: number) => `${counted(count, 'listing', 'listings')} approved.`,
  staysHidden: 'A suspended seller’s listings stay hidden.',
  reject: 'Reject',
  confirmReject: (title: string) => `Reject ${title}?`,
  rejectEffect: 'It leaves the marketplace and all carts. The seller is shown the reason.',
  rejectedFor: 'Last rejected for',
  variants: (count: number) => `${count} variants, decided together`,
});
