/** Naming an area here obliges `swedish.ts` to have it. */
export type Area =
  | 'about'
  | 'accessibility'
  | 'address'
  | 'adminAudit'
  | 'adminBackup'
  | 'adminMessages'
  | 'adminMoney'
  | 'adminOrders'
  | 'adminProducts'
  | 'adminSecurity'
  | 'adminUsers'
  | 'admin'
  | 'attachments'
  | 'auth'
  | 'bulk'
  | 'importing'
  | 'card'
  | 'cart'
  | 'cases'
  | 'catalog'
  | 'checkout'
  | 'common'
  | 'contact'
  | 'cookies'
  | 'dashboard'
  | 'decisions'
  | 'desk'
  | 'adminMember'
  | 'adminStaff'
  | 'consent'
  | 'discretion'
  | 'edit'
  | 'failures'
  | 'favourites'
  | 'help'
  | 'landing'
  | 'legal'
  | 'mail'
  | 'messages'
  | 'myListings'
  | 'notFound'
  | 'notifications'
  | 'orders'
  | 'parcel'
  | 'parcelMoney'
  | 'payouts'
  | 'problems'
  | 'product'
  | 'profile'
  | 'recovery'
  | 'safety'
  | 'sales'
  | 'selection'
  | 'seller'
  | 'selling'
  | 'settings'
  | 'shell'
  | 'thisShop';

/** One area's English texts. Each area is a file, so that a route loads only its own. */
export interface Dictionary<Texts> {
  area: Area;
  en: Texts;
}

export function defineTexts<Texts>(area: Area, en: Texts): Dictionary<Texts> {
  return { area, en };
}

/** Puts the sample data, which is stored in English, into a language. */
export interface Samples {
  inAnswer: <Answer>(answer: Answer) => Answer;
  /** For a listing's text that comes without its listing, such as a size to filter by. */
  inText: (text: string) => string;
}
