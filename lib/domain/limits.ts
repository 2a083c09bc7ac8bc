export const LIMITS = {
  minimumAge: 18,
  usernameMin: 3,
  usernameMax: 20,
  passwordMin: 8,
  /** Names, street addresses, cities and other one-line texts. */
  shortText: 100,
  email: 254,
  bio: 500,
  title: 100,
  descriptionMin: 20,
  descriptionMax: 5000,
  /** Messages, reviews and reasons. */
  message: 2000,
  priceMin: 1,
  priceMax: 999_999,
  stockMax: 999,
  photos: 10,
  /** With one message, or one step of a case. */
  attachedPhotos: 4,
  variants: 100,
  /** A manufacturer's details, and safety information. */
  productNote: 1000,
  /** What a browser takes and redraws. A phone's "200 MP" is 199.8. */
  photoMegabytes: 60,
  photoMegapixels: 210,
  /** What the market is sent, which from the screens is the redrawn photo. */
  uploadMegabytes: 25,
  uploadMegapixels: 64,
  imageUrl: 2000,
  sheetMegabytes: 10,
  sheetRows: 10_000,
  sheetColumns: 300,
  unpackedMegabytes: 100,
  importPhotos: 100_000,
  /** Any one text, before it is tidied and held to its own limit. */
  anyText: 50_000,
  page: 9_999_999,
  /** Parcels that are packed or shipped together. */
  parcels: 200,
  /** Rows in one bulk action. A seller may choose as many listings as a sheet has rows. */
  selection: 1000,
  cartLines: 500,
  savedSearches: 200,
  /** Chosen in one filter. */
  facetValues: 30,
  shopName: 40,
  /** Watch words, or saved reasons. */
  listItems: 500,
  blocks: 1000,
};
