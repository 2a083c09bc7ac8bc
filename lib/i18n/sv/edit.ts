import type { editTexts } from '../en/edit';
import { counted } from '../format';

export const edit: typeof editTexts.en = {
  conflict:
    'Inget sparades, eftersom det här ändrades någon annanstans medan du redigerade. Välj en version och spara igen. Den andra är:',
  keepMine: 'Behåll min',
  takeTheirs: 'Använd den andra versionen',
  photos: (count) => counted(count, 'foto', 'foton'),
  yes: 'Ja',
  no: 'Nej',
  empty: '(tomt)',
};
