import { SIMULATED_LATENCY } from './build-settings';

/** How long things stay on screen, in milliseconds. */
export const DURATIONS = {
  /** How long after a tap another on the same spot is taken for its second half. */
  secondTap: 450,
  /** A mouse or the focus that stays this long on a card has its product fetched. */
  restOnCard: 80,
  /** So does a press. A shorter one gains nothing by it, and its page would paint later. */
  pressOnCard: 30,
  /** A link whose page has not come by then gets a sign that it is on its way. */
  latePage: 300,
  addedToCart: 2000,
  listingRedirect: 2000,
  payment: 2000,
  orderBanner: 5000,
  thankYou: 3000,
  notice: 6000,
  /** Suggestions and counts wait for a pause this long, so that the results come first. */
  typingPause: 150,
  /** A pause in typing this long makes a search count as made. */
  searchPause: 1200,
  idleBeforeLock: 120_000,
};

const SIMULATED_LOADS = { signIn: 1000, productDetail: 500, myListings: 500, marketplace: 300 };

export type SimulatedLoad = keyof typeof SIMULATED_LOADS;

export function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolves at once unless the site was built to feel as if it had a server. */
export async function simulateLoad(load: SimulatedLoad): Promise<void> {
  if (SIMULATED_LATENCY) await wait(SIMULATED_LOADS[load]);
}
