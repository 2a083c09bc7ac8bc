-- Version 2, the first on PostgreSQL. The tables are those of lib/storage/tables.

create extension if not exists pg_trgm;

-- Keys sort by their bytes, whatever the database's language.

create table accounts (
  id text collate "C" not null,
  email text not null,
  username text not null,
  created_at timestamptz not null,
  status text not null,
  suspension_reason text not null,
  suspended_until timestamptz,
  trust jsonb,
  consents jsonb,
  avatar text collate "C",
  shop_name text not null,
  shop_header text collate "C",
  city text not null,
  bio text not null,
  business jsonb,
  is_away boolean not null,
  saved_address jsonb,
  mailing jsonb,
  is_findable boolean,
  is_indexed boolean not null,
  search_text text collate "C" not null,
  primary key (id)
);

create table credentials (
  account_id text collate "C" not null,
  email_key text collate "C" not null,
  username_key text collate "C" not null,
  password_hash text,
  recovery_hash text,
  is_owed_recovery_code boolean not null,
  last_active_on text,
  unsubscribe_key text,
  primary key (account_id)
);
create unique index on credentials (email_key);
create unique index on credentials (username_key);

create table sessions (
  token text collate "C" not null,
  role text not null check (role in ('member', 'staff')),
  holder_id text collate "C" not null,
  remembered boolean not null,
  last_active_at timestamptz not null,
  primary key (token)
);
create index on sessions (holder_id);

create table throttles (
  key text collate "C" not null,
  times jsonb not null,
  primary key (key)
);

create table receipts (
  id text collate "C" not null,
  sealed_reply text not null,
  created_at timestamptz not null,
  primary key (id)
);
create index on receipts (created_at, id);

create table photos (
  id text collate "C" not null,
  owner_id text collate "C" not null,
  "full" bytea not null,
  full_type text not null,
  thumbnail bytea not null,
  thumbnail_type text not null,
  unsaved_since timestamptz,
  digest text collate "C",
  primary key (id)
);
create index on photos (owner_id);
create index on photos (unsaved_since);

create table notifications (
  id text collate "C" not null,
  account_id text collate "C" not null,
  created_at timestamptz not null,
  unread_by text collate "C",
  kind text not null,
  person_id text collate "C",
  listing_id text collate "C",
  order_id text collate "C",
  thread_id text collate "C",
  report_id text collate "C",
  search_id text collate "C",
  count bigint,
  status text,
  amount bigint,
  reason text,
  primary key (id)
);
create index on notifications (account_id, created_at, id);
create index on notifications (unread_by);

create table listings (
  id text collate "C" not null,
  seller_id text collate "C" not null,
  sku text not null,
  "group" text not null,
  lead_id text collate "C" not null,
  title text not null,
  description text not null,
  price bigint not null check (price >= 0),
  stock bigint not null check (stock >= 0),
  category text collate "C" not null,
  condition text not null,
  location text not null,
  images text[] not null,
  brand text not null,
  size text not null,
  colour text not null,
  material text not null,
  sealed boolean not null,
  vat_rate text not null,
  manufacturer text not null,
  safety text not null,
  status text not null,
  rejection_reason text not null,
  flags text[] not null,
  hidden_by text collate "C",
  marked_sold boolean not null,
  seller_name text not null,
  seller_suspended boolean not null,
  seller_away boolean not null,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  shelved_at timestamptz,
  card_at timestamptz,
  group_key text collate "C",
  sku_key text collate "C",
  standing text collate "C" not null,
  queue text collate "C",
  band text collate "C",
  photo_ids text[] not null,
  search_text text collate "C" not null,
  codes text collate "C" not null,
  city_key text collate "C" not null,
  brand_key text collate "C" not null,
  size_key text collate "C" not null,
  colour_key text collate "C" not null,
  size_text text collate "C" not null,
  primary key (id)
) with (fillfactor = 85); -- With room on its page, a row whose stock changes needs no new index entries.
create index on listings (card_at, id);
create index on listings (category, shelved_at, id);
create index on listings (seller_id, card_at, id);
create index on listings (group_key) where group_key is not null;
create index on listings (sku_key) where sku_key is not null;
create index on listings (seller_id, created_at, id);
create index on listings (seller_id, standing, created_at, id);
create index on listings (queue, updated_at, created_at, id);
create index on listings (band, updated_at, id) where band is not null;
create index on listings (hidden_by) where hidden_by is not null;
create index on listings using gin (photo_ids) with (fastupdate = off);

create table batches (
  id text collate "C" not null,
  seller_id text collate "C" not null,
  kind text not null,
  name text not null,
  created_at timestamptz not null,
  created_ids text[] not null,
  replaced jsonb not null,
  photo_ids text[] not null,
  primary key (id)
);
create index on batches (seller_id, created_at, id);
create index on batches using gin (photo_ids) with (fastupdate = off);

create table view_totals (
  listing_id text collate "C" not null,
  count bigint not null,
  primary key (listing_id)
);

create table daily_views (
  day text collate "C" not null,
  listing_id text collate "C" not null,
  count bigint not null,
  primary key (day, listing_id)
);
create index on daily_views (listing_id);

create table likes (
  account_id text collate "C" not null,
  listing_id text collate "C" not null,
  created_at timestamptz not null,
  primary key (account_id, listing_id)
);
create index on likes (account_id, created_at, listing_id);
create index on likes (listing_id);

create table saved_searches (
  id text collate "C" not null,
  account_id text collate "C" not null,
  query text not null,
  created_at timestamptz not null,
  hooks text[] not null,
  primary key (id)
);
create index on saved_searches (account_id, created_at, id);
create index on saved_searches using gin (hooks) with (fastupdate = off);

create table search_terms (
  term text collate "C" not null,
  count bigint not null,
  misses bigint not null,
  words text[] not null,
  primary key (term)
);
create index on search_terms using gin (words) with (fastupdate = off);

create table cart_lines (
  id text collate "C" not null,
  owner_id text collate "C" not null,
  listing_id text collate "C" not null,
  offer_id text collate "C",
  quantity bigint not null check (quantity > 0),
  agreed_price bigint not null,
  agreed_title text,
  agreed_version text,
  created_at timestamptz not null,
  primary key (id)
);
create index on cart_lines (owner_id);
create index on cart_lines (listing_id);

create table orders (
  id text collate "C" not null,
  buyer_id text collate "C" not null,
  created_at timestamptz not null,
  total_amount bigint not null check (total_amount >= 0),
  payment_method text not null,
  card jsonb not null,
  provider text not null,
  payment_reference text collate "C",
  shipping_address jsonb,
  reference text collate "C" not null,
  primary key (id)
);
create index on orders (buyer_id, created_at, id);
create index on orders (created_at, id);
create index on orders (reference);
create unique index on orders (payment_reference) where payment_reference is not null;

create table parcels (
  id text collate "C" not null,
  order_id text collate "C" not null,
  buyer_id text collate "C" not null,
  seller_id text collate "C" not null,
  created_at timestamptz not null,
  status text collate "C" not null,
  subtotal bigint not null check (subtotal >= 0),
  fee bigint not null check (fee between 0 and subtotal),
  ship_to jsonb,
  business jsonb,
  tracking jsonb,
  history jsonb not null,
  split_from text,
  provider text not null,
  payment_hold text,
  clock_from timestamptz,
  desk_tab text collate "C" not null,
  primary key (id)
);
create index on parcels (order_id);
create index on parcels (buyer_id);
create index on parcels (seller_id, created_at, id);
create index on parcels (seller_id, desk_tab, created_at, id);
create index on parcels (status, created_at, id);
create index on parcels (created_at, id);

create table problem_cases (
  parcel_id text collate "C" not null,
  order_id text collate "C" not null,
  buyer_id text collate "C" not null,
  seller_id text collate "C" not null,
  status text collate "C" not null,
  waiting_since timestamptz not null,
  steps jsonb not null,
  photo_ids text[] not null,
  primary key (parcel_id)
);
create index on problem_cases (status, waiting_since, parcel_id);
create index on problem_cases (buyer_id, seller_id);
create index on problem_cases (seller_id);
create index on problem_cases using gin (photo_ids) with (fastupdate = off);

create table order_lines (
  id text collate "C" not null,
  parcel_id text collate "C" not null,
  position bigint not null,
  listing_id text collate "C" not null,
  offer_id text collate "C",
  title text not null,
  size text not null,
  colour text not null,
  sku text not null,
  vat_rate text,
  image text collate "C",
  category text not null,
  is_hygiene boolean not null,
  seller_type text not null,
  sealed boolean not null,
  is_opened boolean not null,
  quantity bigint not null check (quantity > 0),
  unit_price bigint not null check (unit_price >= 0),
  refunded_quantity bigint not null check (refunded_quantity between 0 and quantity),
  primary key (id)
);
create index on order_lines (parcel_id);
create index on order_lines (image);
create index on order_lines (listing_id);

create table reviews (
  parcel_id text collate "C" not null,
  seller_id text collate "C" not null,
  buyer_id text collate "C" not null,
  stars bigint not null check (stars between 1 and 5),
  text text not null,
  answer text,
  is_removed boolean,
  created_at timestamptz not null,
  shown_at timestamptz,
  primary key (parcel_id)
);
create index on reviews (seller_id, created_at, parcel_id);
create index on reviews (seller_id, shown_at, parcel_id);
create index on reviews (buyer_id);

create table ledger (
  id text collate "C" not null,
  kind text collate "C" not null,
  debit text not null,
  credit text not null check (credit <> debit),
  amount bigint not null check (amount <> 0),
  provider text not null,
  order_id text collate "C" not null,
  sold_on text not null,
  created_at timestamptz not null,
  parcel_id text collate "C",
  seller_id text collate "C",
  line_id text collate "C",
  quantity bigint,
  payee text,
  primary key (id)
);
create index on ledger (order_id);
create index on ledger (seller_id, created_at, id) where seller_id is not null;
create index on ledger (kind, created_at, id);

create table checkouts (
  id text collate "C" not null,
  buyer_id text collate "C" not null,
  provider text not null,
  reference text not null,
  amount bigint not null check (amount > 0),
  address jsonb not null,
  agreed jsonb not null,
  failure text,
  created_at timestamptz not null,
  primary key (id)
);
create index on checkouts (buyer_id);

create table payees (
  account_id text collate "C" not null,
  provider text collate "C" not null,
  reference text collate "C" not null,
  is_ready boolean not null,
  primary key (account_id, provider)
);
create index on payees (reference);

create table jobs (
  id text collate "C" not null,
  kind text not null,
  queue text collate "C" not null,
  subject_id text collate "C" not null,
  account_id text collate "C",
  letter jsonb,
  key text not null,
  due_at timestamptz,
  is_running boolean not null,
  attempts bigint not null,
  setback text,
  failing_since timestamptz,
  primary key (id)
);
create index on jobs (queue, due_at, id);
create index on jobs (account_id) where account_id is not null;
create index on jobs (failing_since, id) where failing_since is not null;

create table codes (
  ticket text collate "C" not null,
  counter text not null,
  "to" jsonb,
  claim jsonb,
  code text,
  guesses_left bigint not null,
  expires_at timestamptz not null,
  primary key (ticket)
);

create table threads (
  id text collate "C" not null,
  pair text collate "C" not null,
  last_number bigint not null,
  created_at timestamptz not null,
  primary key (id)
);
create unique index on threads (pair);

create table thread_members (
  thread_id text collate "C" not null,
  account_id text collate "C" not null,
  other_id text collate "C" not null,
  read_up_to bigint not null,
  unread_count bigint not null check (unread_count >= 0),
  updated_at timestamptz,
  primary key (thread_id, account_id)
);
create index on thread_members (account_id);
create index on thread_members (account_id, updated_at, thread_id);

create table messages (
  id text collate "C" not null,
  thread_id text collate "C" not null,
  number bigint not null,
  sender_id text collate "C" not null,
  content text not null,
  photos text[] not null,
  photo_ids text[] not null,
  listing_id text collate "C",
  offer_id text collate "C",
  is_removed boolean not null,
  created_at timestamptz not null,
  primary key (id)
);
create unique index on messages (thread_id, number);
create index on messages (created_at, id);
create index on messages using gin (photo_ids) with (fastupdate = off);

create table offers (
  id text collate "C" not null,
  thread_id text collate "C" not null,
  listing_id text collate "C" not null,
  buyer_id text collate "C" not null,
  seller_id text collate "C" not null,
  proposed_by text not null,
  price bigint not null check (price > 0),
  status text not null,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  primary key (id)
);
create index on offers (buyer_id, listing_id);
create index on offers (seller_id);

create table blocks (
  blocker_id text collate "C" not null,
  blocked_id text collate "C" not null,
  created_at timestamptz not null,
  primary key (blocker_id, blocked_id)
);
create index on blocks (blocker_id);
create index on blocks (blocked_id);

create table meta (
  key text collate "C" not null,
  at timestamptz not null,
  primary key (key)
);

create table settings (
  key text collate "C" not null,
  enforce_https boolean not null,
  enable_csp boolean not null,
  rate_limit bigint not null,
  session_timeout bigint not null,
  two_factor_auth boolean not null,
  review_listings boolean not null,
  trust_after bigint not null,
  data_encryption boolean not null,
  gdpr_compliant boolean not null,
  ccpa_compliant boolean not null,
  pdpa_compliant boolean not null,
  lgpd_compliant boolean not null,
  primary key (key)
);

create table staff (
  id text collate "C" not null,
  username text not null,
  role text not null check (role in ('moderator', 'owner')),
  password_hash text,
  authenticator jsonb,
  created_at timestamptz not null,
  username_key text collate "C" not null,
  primary key (id)
);
create unique index on staff (username_key);

create table audit_log (
  id text collate "C" not null,
  number bigint not null,
  action text not null,
  created_at timestamptz not null,
  staff_id text collate "C",
  account_id text collate "C",
  listing_id text collate "C",
  reference_id text collate "C",
  status text,
  reason text,
  count bigint,
  changes jsonb,
  primary key (id)
);
create index on audit_log (number, id);
create index on audit_log (account_id);
create index on audit_log (listing_id);

create table reports (
  id text collate "C" not null,
  kind text not null,
  target_id text collate "C" not null,
  subject_id text collate "C" not null,
  reporter_id text collate "C",
  reason text not null,
  details text not null,
  evidence text not null,
  pictures text[] not null,
  photo_ids text[] not null,
  contact jsonb,
  in_good_faith boolean,
  "group" text,
  hides boolean,
  status text collate "C" not null,
  band text collate "C",
  created_at timestamptz not null,
  primary key (id)
);
create index on reports (status);
create index on reports (band, created_at, id) where band is not null;
create index on reports (target_id);
create index on reports (reporter_id);
create index on reports (subject_id);
create index on reports using gin (photo_ids) with (fastupdate = off);

create table decisions (
  id text collate "C" not null,
  created_at timestamptz not null,
  staff_id text collate "C" not null,
  account_id text collate "C" not null,
  measure text not null,
  target_kind text not null,
  target_ids text[] not null,
  origin text not null,
  report_ids text[] not null,
  ground text not null,
  reason text not null,
  until timestamptz,
  title text not null,
  evidence text not null,
  pictures text[] not null,
  took_trust boolean not null,
  status text not null,
  waiting_since timestamptz,
  steps jsonb not null,
  against_id text collate "C",
  search_keys text[] not null,
  photo_ids text[] not null,
  primary key (id)
);
create index on decisions (created_at, id);
create index on decisions (account_id, created_at, id);
create index on decisions (against_id, created_at, id) where against_id is not null;
create index on decisions (waiting_since, id) where waiting_since is not null;
create index on decisions using gin (search_keys) with (fastupdate = off);
create index on decisions using gin (photo_ids) with (fastupdate = off);

create table notes (
  id text collate "C" not null,
  account_id text collate "C" not null,
  staff_id text collate "C" not null,
  text text not null,
  created_at timestamptz not null,
  primary key (id)
);
create index on notes (account_id, created_at, id);

create table staff_lists (
  key text collate "C" not null,
  watch_words text[] not null,
  saved_reasons text[] not null,
  primary key (key)
);

create table contact_messages (
  id text collate "C" not null,
  account_id text collate "C",
  name text not null,
  email text not null,
  subject text not null,
  message text not null,
  language text,
  answers jsonb,
  status text collate "C" not null,
  created_at timestamptz not null,
  primary key (id)
);
create index on contact_messages (status, created_at, id);
create index on contact_messages (account_id);

-- Only where the parent always outlives the child: other rows outlive erased accounts and listings.
alter table credentials add foreign key (account_id) references accounts deferrable initially deferred;
alter table listings add foreign key (seller_id) references accounts deferrable initially deferred;
alter table saved_searches add foreign key (account_id) references accounts deferrable initially deferred;
alter table parcels add foreign key (order_id) references orders deferrable initially deferred;
alter table order_lines add foreign key (parcel_id) references parcels deferrable initially deferred;
alter table problem_cases add foreign key (parcel_id) references parcels deferrable initially deferred;
alter table reviews add foreign key (parcel_id) references parcels deferrable initially deferred;
alter table messages add foreign key (thread_id) references threads deferrable initially deferred;

-- The rest serves the named reads.

-- Every search reads all the entries that are still pending, so they are kept few.
create index on listings using gin (search_text gin_trgm_ops) with (gin_pending_list_limit = 256);

-- Every character and every two in a row, for the words that are too short for a trigram.
create function pairs_in(words text) returns text[] language sql immutable parallel safe as $$
  select characters || array(
    select first || second from unnest(characters, characters[2:]) as pair (first, second)
    where second is not null)
  from string_to_array(words, null) as characters
$$;
create index on listings using gin (pairs_in(search_text)) with (gin_pending_list_limit = 256);

create index on listings (shelved_at, id);
create index on listings (lead_id);
create index on listings (price, shelved_at desc, id desc) where shelved_at is not null;
create index on listings (price desc, shelved_at desc, id desc) where shelved_at is not null;
create index on listings (city_key, shelved_at, id) where shelved_at is not null;
create index on listings (brand_key, shelved_at, id) where shelved_at is not null;
create index on listings (size_key, shelved_at, id) where shelved_at is not null;
create index on listings (colour_key, shelved_at, id) where shelved_at is not null;
create index on listings using gin (size_text gin_trgm_ops) with (gin_pending_list_limit = 256);
create index on view_totals (count);
create index on accounts using gin (search_text gin_trgm_ops);
create index on accounts (created_at, id);
create index on search_terms (count);
create index on search_terms (misses);
create index on sessions (last_active_at);

create table tallies (
  source text collate "C" not null,
  name text collate "C" not null,
  subject text collate "C" not null,
  count bigint not null
);
create index on tallies (source, name, subject) include (count);
-- The catalogue's words by their beginnings and their ends, for correcting a search.
create index on tallies (translate(subject, 'åäö', 'aao')) where name = 'word';
create index on tallies (reverse(translate(subject, 'åäö', 'aao'))) where name = 'word';

-- One row, written at the first start. A demo never becomes a shop, nor a shop a demo.
create table marketplace (
  is_the_row boolean primary key default true check (is_the_row),
  is_demo boolean not null
);

-- The ledger only grows. A demo's goes with the rest when the demo is reset.
create function guard_ledger() returns trigger language plpgsql as $$
begin
  if tg_op = 'UPDATE' or exists (select from marketplace where not is_demo) then
    raise exception 'the ledger is append-only';
  end if;
  return old;
end
$$;
create trigger append_only before update or delete on ledger
  for each row execute function guard_ledger();
