import { defineTexts } from '../dictionary';
import { counted } from '../format';

const listings = (count: number): string => counted(count, 'listing', 'listings');

export const bulkTexts = defineTexts('bulk', {
  import: 'Import',
  exportCsv: 'Export CSV',

  changePrice: 'Change price',
  how: 'Change',
  changes: { set: 'Set the price (SEK)', lower: 'Lower by percent', raise: 'Raise by percent' },
  value: 'Amount',
  markSold: 'Mark sold',
  delete: 'Delete',
  confirmDelete: (count: number) => `Are you sure you want to delete ${listings(count)}?`,
  done: (count: number) => `Done for ${listings(count)}.`,
  undo: {
    label: 'Undo',
    titles: { imports: 'Recent imports', 'bulk-actions': 'Can be undone for a day' },
    kinds: {
      import: (count: number) => listings(count),
      price: (count: number) => `Price changed on ${listings(count)}`,
      sold: (count: number) => `${listings(count)} marked sold`,
      delete: (count: number) => `${listings(count)} deleted`,
    },
    effects: {
      import: (count: number) =>
        `This takes back ${listings(count)}: new ones are deleted, and changed ones put back.`,
      price: (count: number) => `This puts the earlier price back on ${listings(count)}.`,
      sold: (count: number) => `This puts ${listings(count)} back as before.`,
      delete: (count: number) =>
        `This brings back ${listings(count)}. Any that you have listed anew come back as drafts.`,
    },
    stay: {
      sold: (count: number) => `Staying, having been sold since: ${listings(count)}.`,
      rejected: (count: number) => `Staying, since a moderator has acted: ${listings(count)}.`,
    },
    includeEdited: (count: number) => `Include ${listings(count)} edited since`,
    editedHint: 'Otherwise they stay, and can be undone later.',
    forget: 'Erase now',
    earlier: (count: number) => `Show ${count} earlier`,
    done: (undone: number, kept: number) =>
      `Undone for ${listings(undone)}.${kept > 0 ? ` ${listings(kept)} stayed.` : ''}`,
  },
});
