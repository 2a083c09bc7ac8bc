export { listCards, listFacets, searchProducts } from './catalog';
export { listFavourites, setLiked } from './favourites';
export { listLiked } from './liked';
export { getProduct, listRelated, recordView } from './product';
export { forgetSearch, listSavedSearches, saveSearch } from './saved-searches';
export { countSearch } from './search-counts';
export { getSellerProfile, listReviews, listSellerProducts } from './sellers';
