import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const editTexts = defineTexts('edit', {
  conflict:
    'Nothing was saved, because this was changed elsewhere while you were editing. Choose a version, and save again. The other one is:',
  keepMine: 'Keep mine',
  takeTheirs: 'Use the other version',
  photos: (count: number) => counted(count, 'photo', 'photos'),
  yes: 'Yes',
  no: 'No',
  empty: '(empty)',
});
