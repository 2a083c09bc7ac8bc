export { exportListings, getOwnListing, listOwnListings } from './own-listings';
export { changePrices, deleteListings, markAvailable, markSold, saveListing } from './selling';
