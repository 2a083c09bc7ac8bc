export { listArrivals, listCards, listProducts } from './catalog';
export { listFavourites, setLiked } from './favourites';
export { listLiked } from './liked';
export { getProduct, listRelated, recordView } from './product';
export { forgetSearch, listSavedSearches, saveSearch } from './saved-searches';
export { listFacets, listWiderSearches, searchProducts, suggest } from './search';
export { countSearch } from './search-counts';
export { getSellerProfile, listReviews } from './sellers';
