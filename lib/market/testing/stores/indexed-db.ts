import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { SAMPLES } from '@/lib/samples/setup';
import { browserStore } from '@/lib/storage/browser/browser-store';
import { runOn } from './current';

const store = browserStore(SAMPLES.loadRows);

runOn({
  ...store,
  async storedRows() {
    const database = await openDB('sammet');
    const tables = [...database.objectStoreNames].map(async (table) =>
      (await database.getAll(table)).map((row) => ({ table, row })),
    );
    const rows = (await Promise.all(tables)).flat();
    database.close();
    return rows;
  },
});

afterEach(() => deleteDB('sammet'));
