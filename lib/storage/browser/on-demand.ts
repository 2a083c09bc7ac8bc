import type {
  AdminReads,
  LedgerReads,
  ListingTableReads,
  PhotoReads,
  PhotoWrites,
  SearchReads,
} from '../named';
import type { RowReads, RowWrites } from '../store';
import { NotReady, type Scope } from './scope';

// Browsing needs neither searches, the seller's and the staff's tables nor uploaded photos at first,
// so their code is fetched when one of them is called.

const MODULES = {
  admin: () => import('./admin'),
  ledger: () => import('../ledger-reads'),
  search: () => import('./search'),
  tables: () => import('./listing-tables'),
  photos: () => import('./photos'),
};

const fetched: { [Name in keyof typeof MODULES]?: Awaited<ReturnType<(typeof MODULES)[Name]>> } =
  {};

/** Stand-ins for all of a module's functions. */
function toFetch<Name extends string>(
  module: keyof typeof MODULES,
  ...names: Name[]
): Record<Name, () => never> {
  function fetchFirst(): never {
    throw new NotReady(
      async () => void Object.assign(fetched, { [module]: await MODULES[module]() }),
    );
  }
  return Object.fromEntries(names.map((name) => [name, fetchFirst])) as Record<Name, () => never>;
}

export function readsOnDemand(
  scope: Scope,
): AdminReads & LedgerReads & ListingTableReads & PhotoReads & SearchReads {
  return {
    ...(fetched.search?.searchReads(scope) ??
      toFetch('search', 'searchListings', 'countFacets', 'findWords')),
    ...(fetched.admin?.adminReads(scope) ??
      toFetch(
        'admin',
        'pageUsers',
        'pageProblemOrders',
        'pageReportCases',
        'countTotals',
        'listSearchTerms',
        'sumTrade',
      )),
    ...(fetched.ledger?.ledgerReads(scope) ?? toFetch('ledger', 'sumLedger', 'readSellerFigures')),
    ...(fetched.tables?.listingTableReads(scope) ??
      toFetch('tables', 'pageOwnListings', 'pageModeratedListings')),
    ...(fetched.photos?.photoReads(scope) ??
      toFetch('photos', 'readPhoto', 'describePhotos', 'listPhotoIds', 'sumPhotoBytes')),
  };
}

/** A large catalogue's search index takes seconds, so it is begun once this transaction is over. */
export function warmUpSearch({ db, tx }: Scope): void {
  tx.done
    .then(async () => (await MODULES.search()).loadEntries(db, 'newest'))
    // The search that needs it will try again, and say so.
    .catch(() => undefined);
}

export function writesOnDemand(rows: RowReads & RowWrites): PhotoWrites {
  return (
    fetched.photos?.photoWrites(rows) ??
    toFetch(
      'photos',
      'addPhoto',
      'markPhotosSaved',
      'deleteUnusedPhotos',
      'deletePhotosUnsavedSince',
    )
  );
}
