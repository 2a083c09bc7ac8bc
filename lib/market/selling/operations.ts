export { listBatches } from './batches';
export { exportListings, getOwnListing, listOwnListingIds, listOwnListings } from './own-listings';
export { duplicateListing, saveListing } from './save-listing';
export { changePrices, deleteListings, markAvailable, markSold, setAway } from './selling';
export { forgetBatch, previewUndo, undoBatch } from './undo';
export { getReviewState } from './screening';
