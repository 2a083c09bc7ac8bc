/** Anyone may hear of these. `stats` are a listing's views and likes; `person` is a public profile. */
type PublicTopic = 'catalogue' | 'settings' | `${'listing' | 'stats' | 'person'}:${string}`;

/** These end in the id of the one member, guest or staff member whom they concern. */
type PrivateTopic = `${
  | 'session'
  | 'account'
  | 'cart'
  | 'offers'
  | 'orders'
  | 'selling'
  | 'favourites'
  | 'messages'
  | 'blocks'
  | 'notifications'}:${string}`;

type StaffTopic = `staff:${
  | 'users'
  | 'listings'
  | 'orders'
  | 'messages'
  | 'reports'
  | 'inbox'
  | 'searches'
  | 'views'
  | 'audit'}`;

/**
 * What a write has touched, and what an answer depends on. A topic says that something has changed,
 * never what. `everything` is a restore, a reset or a lost connection, and `clock` is time passing.
 */
export type Topic = 'everything' | 'clock' | PublicTopic | PrivateTopic | StaffTopic;

export function concerns(touched: ReadonlySet<Topic>, dependencies: readonly Topic[]): boolean {
  return touched.has('everything') || dependencies.some((topic) => touched.has(topic));
}
