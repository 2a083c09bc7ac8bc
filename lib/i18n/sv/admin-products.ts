import type { adminProductTexts } from '../en/admin-products';
import { counted } from '../format';

export const adminProducts: typeof adminProductTexts.en = {
  search: 'Sök annonser',
  tabs: { pending: 'Väntande', approved: 'Godkända', rejected: 'Avslagna', reported: 'Anmälda' },
  columns: { title: 'Rubrik', seller: 'Säljare', price: 'Pris', category: 'Kategori' },
  statuses: {
    draft: 'Utkast',
    pending: 'Väntar',
    held: 'Opublicerad',
    resubmitted: 'Inskickad igen',
    approved: 'Godkänd',
    rejected: 'Avslagen',
  },
  approve: 'Godkänn',
  approveSelected: (count) => `Godkänn markerade (${count})`,
  approved: (count) => `${counted(count, 'annons', 'annonser')} har godkänts.`,
  staysHidden: 'En avstängd säljares annonser förblir dolda.',
  reject: 'Avslå',
  confirmReject: (title) => `Vill du avslå ”${title}”?`,
  rejectEffect:
    'Annonsen tas bort från marknadsplatsen och ur alla varukorgar. Säljaren får se anledningen.',
  rejectedFor: 'Anledning till senaste avslag',
  variants: (count) => `${count} varianter, som avgörs tillsammans`,
};
