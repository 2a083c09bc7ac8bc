/** Anyone may hear of these. `stats` are a listing's views and likes; `person` is a public profile. */
type PublicTopic = 'catalogue' | 'settings' | `${'listing' | 'stats' | 'person'}:${string}`;

/** These end in the id of the one member, guest or staff member whom they concern. */
type PrivateTopic = `${
  | 'session'
  | 'account'
  | 'cart'
  | 'offers'
  | 'orders'
  | 'payouts'
  | 'selling'
  | 'batches'
  | 'favourites'
  | 'messages'
  | 'blocks'
  | 'decisions'
  | 'notifications'}:${string}`;

type StaffTopic = `staff:${
  | 'users'
  | 'listings'
  | 'orders'
  | 'messages'
  | 'reports'
  | 'decisions'
  | 'lists'
  | 'team'
  | 'inbox'
  | 'searches'
  | 'views'
  | 'money'
  | 'audit'}`;

/**
 * What a write has touched, and what an answer depends on. A topic says that something has changed,
 * never what. `everything` is a restore, a reset or a lost connection, and `clock` is time passing.
 */
export type Topic = 'everything' | 'clock' | PublicTopic | PrivateTopic | StaffTopic;

export function concerns(touched: ReadonlySet<Topic>, dependencies: readonly Topic[]): boolean {
  const isTouched = (topic: Topic): boolean =>
    touched.has(topic) || touched.has(topic.replace(/:.*/, ':*') as Topic);
  return touched.has('everything') || dependencies.some(isTouched);
}

const MOST_OF_A_KIND = 200;

/** An import touches thousands of listings, which travel as the one topic `listing:*`. */
export function summarise(topics: Topic[]): Topic[] {
  return (['listing', 'stats'] as const).reduce((kept, kind) => {
    const others = kept.filter((topic) => !topic.startsWith(`${kind}:`));
    return kept.length - others.length > MOST_OF_A_KIND ? [...others, `${kind}:*` as const] : kept;
  }, topics);
}

/** Who may hear of a topic: `anyone`, `staff`, or the one with this id. */
export function audienceOf(topic: Topic): string {
  const [kind = '', ...rest] = topic.split(':');
  if (rest.length === 0 || ['listing', 'stats', 'person'].includes(kind)) return 'anyone';
  return kind === 'staff' ? kind : rest.join(':');
}
