import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { deleteDB } from 'idb';

fc.configureGlobal({ seed: 20261225 });

afterEach(async () => {
  jest.restoreAllMocks();
  await deleteDB('sammet');
});
