import type { bulkTexts } from '../en/bulk';
import { counted } from '../format';

export const bulk: typeof bulkTexts.en = {
  import: 'Importera',
  exportCsv: 'Exportera CSV',
  selected: (count: number): string => counted(count, 'markerad', 'markerade'),
  changePrice: 'Ändra pris',
  how: 'Ändring',
  changes: { set: 'Sätt priset (SEK)', lower: 'Sänk med procent', raise: 'Höj med procent' },
  value: 'Värde',
  markSold: 'Markera som såld',
  delete: 'Ta bort',
  confirmDelete: (count: number): string =>
    `Vill du ta bort ${counted(count, 'annons', 'annonser')}?`,
  done: (count: number): string => `Klart för ${counted(count, 'annons', 'annonser')}.`,
};
