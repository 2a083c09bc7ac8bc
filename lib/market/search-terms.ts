import { write } from '@/lib/storage/browser/transaction';

/** Only the words and a count are kept: not who searched, nor when. */
export async function countSearch(query: string, resultCount: number): Promise<void> {
  const term = query.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
  if (!term) return;
  await write(async (tables) => {
    const count = ((await tables.get('searchTerms', term))?.count ?? 0) + 1;
    await tables.put('searchTerms', { term, count, hasResults: resultCount > 0 });
  });
}

export function forgetSearchTerms(): Promise<void> {
  return write(async (tables) => {
    const terms = await tables.all('searchTerms');
    await Promise.all(terms.map(({ term }) => tables.delete('searchTerms', term)));
  });
}
