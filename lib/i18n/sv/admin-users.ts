import type { adminUserTexts } from '../en/admin-users';

export const adminUsers: typeof adminUserTexts.en = {
  search: 'Sök användare',
  sortBy: 'Sortera efter',
  sorts: {
    newest: 'Nyast',
    oldest: 'Äldst',
    username: 'Användarnamn',
    purchases: 'Flest köp',
    listings: 'Flest annonser',
  },
  columns: {
    username: 'Användarnamn',
    email: 'E-post',
    joined: 'Medlem sedan',
    purchases: 'Köp',
    listings: 'Annonser',
  },
  statuses: { active: 'Aktiv', suspended: 'Avstängd' },
  suspend: 'Stäng av',
  confirmSuspend: (name) => `Vill du stänga av ${name}?`,
  suspendEffect:
    'Användaren loggas ut, annonserna döljs och anledningen visas vid försök att logga in.',
  alreadySuspended:
    'Användaren är redan avstängd, och den anledningen står kvar. Det här avgör anmälan.',
  activate: 'Häv avstängningen',
  delete: 'Radera',
  confirmDelete: 'Är du säker på att du vill radera användaren?',
  deleteEffect: (name) =>
    `${name} och användarens annonser raderas för gott. Motparterna behåller sina beställningar och konversationer, utan namnet.`,
  deleteReason: 'Den står kvar i granskningsloggen, så utelämna personuppgifter.',
  noMatch: 'Inga användare matchar',
};
