import type { bulkTexts } from '../en/bulk';
import { counted } from '../format';

const listings = (count: number): string => counted(count, 'annons', 'annonser');

export const bulk: typeof bulkTexts.en = {
  import: 'Importera',
  exportCsv: 'Exportera CSV',

  changePrice: 'Ändra pris',
  how: 'Ändring',
  changes: { set: 'Sätt priset (SEK)', lower: 'Sänk med procent', raise: 'Höj med procent' },
  value: 'Värde',
  markSold: 'Markera som såld',
  delete: 'Ta bort',
  confirmDelete: (count: number): string => `Vill du ta bort ${listings(count)}?`,
  done: (count: number): string => `Klart för ${listings(count)}.`,
  undo: {
    label: 'Ångra',
    titles: { imports: 'Senaste importer', 'bulk-actions': 'Kan ångras i ett dygn' },
    kinds: {
      import: (count) => listings(count),
      price: (count) => `Ändrat pris på ${listings(count)}`,
      sold: (count) => `Markerat som sålt: ${listings(count)}`,
      delete: (count) => `Borttaget: ${listings(count)}`,
    },
    effects: {
      import: (count) => `Det här ångrar ${listings(count)}: nya tas bort och ändrade återställs.`,
      price: (count) => `Det här återställer det tidigare priset på ${listings(count)}.`,
      sold: (count) => `Det här återställer ${listings(count)}.`,
      delete: (count) =>
        `Det här tar tillbaka ${listings(count)}. De som du har lagt ut på nytt kommer tillbaka som utkast.`,
    },
    stay: {
      sold: (count) => `Ligger kvar, efter försäljning sedan dess: ${listings(count)}.`,
      rejected: (count) => `Ligger kvar, eftersom en moderator har ingripit: ${listings(count)}.`,
    },
    includeEdited: (count) => `Ta med ${listings(count)} som har redigerats sedan dess`,
    editedHint: 'Annars ligger de kvar, och kan ångras senare.',
    forget: 'Radera nu',
    earlier: (count) => `Visa ${count} tidigare`,
    done: (undone, kept) =>
      `Ångrat för ${listings(undone)}.${kept > 0 ? ` ${listings(kept)} ligger kvar.` : ''}`,
  },
};
