export const LIMITS = {
  minimumAge: 18,
  usernameMin: 3,
  usernameMax: 20,
  passwordMin: 8,
  /** Names, street addresses, cities and other one-line texts. */
  shortText: 100,
  email: 254,
  priceMax: 999_999,
};
