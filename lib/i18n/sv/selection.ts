import type { selectionTexts } from '../en/selection';

export const selection: typeof selectionTexts.en = {
  all: 'Markera alla på den här sidan',
  one: (name) => `Markera ${name}`,
  selected: (count) => `${count} ${count === 1 ? 'markerad' : 'markerade'}`,
  allMatching: (count) => `Markera alla ${count}`,
};
