/**
 * Runs in the page. Adds copies of the sample listings, each with a number in its title and a day
 * of views, and a copy of a sample order for every tenth.
 *
 * @param {{ from: number, to: number }} range
 */
export async function growMarket({ from, to }) {
  /**
   * @template Result
   * @param {IDBRequest<Result>} request
   * @returns {Promise<Result>}
   */
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  const db = await answer(indexedDB.open('sammet'));
  const tx = db.transaction([...db.objectStoreNames], 'readwrite');
  /** @type {(table: string, key: string) => Promise<Record<string, string>>} */
  const get = (table, key) => answer(tx.objectStore(table).get(key));
  /** @type {(table: string, row: object) => unknown} */
  const put = (table, row) => tx.objectStore(table).put(row);

  const samples = await Promise.all(
    Array.from({ length: 14 }, (_, index) => get('listings', String(index + 1))),
  );
  const line = await answer(tx.objectStore('orderLines').get(IDBKeyRange.lowerBound('')));
  const parcel = await get('parcels', line.parcelId);
  const order = await get('orders', String(parcel.orderId));

  const entries = await answer(tx.objectStore('ledger').index('orderId').getAll(order.id));

  for (let number = from; number < to; number++) {
    const sample = samples[number % samples.length] ?? {};
    const id = crypto.randomUUID();
    const createdAt = new Date(Date.parse(String(sample.createdAt)) - number * 1000).toISOString();
    const title = `${sample.title} no${number}x`;
    put('listings', {
      ...sample,
      id,
      title,
      createdAt,
      updatedAt: createdAt,
      leadId: id,
      shelvedAt: createdAt,
      cardAt: createdAt,
    });
    put('viewTotals', { listingId: id, count: 1 });
    put('dailyViews', { day: createdAt.slice(0, 10), listingId: id, count: 1 });
    if (number % 10 > 0) continue;
    put('orders', { ...order, id, reference: id.slice(-8).toUpperCase(), createdAt });
    put('parcels', { ...parcel, id, orderId: id, createdAt });
    put('orderLines', { ...line, id, parcelId: id });
    const sold = { orderId: id, parcelId: id, soldOn: createdAt.slice(0, 10) };
    for (const entry of entries) put('ledger', { ...entry, ...sold, id: `${id}:${entry.kind}` });
  }
  // These rows went past the store, so it has to count them at the next load.
  tx.objectStore('device').delete('isTallied');
  await new Promise((resolve, reject) => {
    tx.oncomplete = resolve;
    tx.onabort = () => reject(tx.error);
  });
  db.close();
}
