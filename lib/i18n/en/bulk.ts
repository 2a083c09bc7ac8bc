import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const bulkTexts = defineTexts('bulk', {
  import: 'Import',
  exportCsv: 'Export CSV',
  selected: (count: number) => `${count} selected`,
  changePrice: 'Change price',
  how: 'Change',
  changes: { set: 'Set the price (SEK)', lower: 'Lower by percent', raise: 'Raise by percent' },
  value: 'Amount',
  markSold: 'Mark sold',
  delete: 'Delete',
  confirmDelete: (count: number) =>
    `Are you sure you want to delete ${counted(count, 'listing', 'listings')}?`,
  done: (count: number) => `Done for ${counted(count, 'listing', 'listings')}.`,
});
