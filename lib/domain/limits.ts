export const LIMITS = {
  minimumAge: 18,
  usernameMin: 3,
  usernameMax: 20,
  passwordMin: 8,
  /** Names, street addresses, cities and other one-line texts. */
  shortText: 100,
  email: 254,
  title: 100,
  descriptionMin: 20,
  descriptionMax: 5000,
  /** Messages, reviews and reasons. */
  message: 2000,
  priceMin: 1,
  priceMax: 999_999,
  stockMax: 999,
  photos: 10,
  photoMegabytes: 25,
  photoMegapixels: 50,
  imageUrl: 2000,
};
