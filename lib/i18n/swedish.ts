import { sampleInSwedish } from '@/lib/domain/sample-texts';
import { answerInSwedish } from '@/lib/samples/in-swedish';
import type { Area, Samples } from './dictionary';
import { about } from './sv/about';
import { accessibility } from './sv/accessibility';
import { address } from './sv/address';
import { admin } from './sv/admin';
import { adminAudit } from './sv/admin-audit';
import { adminBackup } from './sv/admin-backup';
import { adminMember } from './sv/admin-member';
import { adminMessages } from './sv/admin-messages';
import { adminMoney } from './sv/admin-money';
import { adminOrders } from './sv/admin-orders';
import { adminProducts } from './sv/admin-products';
import { adminSecurity } from './sv/admin-security';
import { adminStaff } from './sv/admin-staff';
import { adminUsers } from './sv/admin-users';
import { attachments } from './sv/attachments';
import { auth } from './sv/auth';
import { bulk } from './sv/bulk';
import { card } from './sv/card';
import { cart } from './sv/cart';
import { cases } from './sv/cases';
import { catalog } from './sv/catalog';
import { checkout } from './sv/checkout';
import { common } from './sv/common';
import { consent } from './sv/consent';
import { contact } from './sv/contact';
import { cookies } from './sv/cookies';
import { dashboard } from './sv/dashboard';
import { decisions } from './sv/decisions';
import { desk } from './sv/desk';
import { discretion } from './sv/discretion';
import { edit } from './sv/edit';
import { failures } from './sv/failures';
import { favourites } from './sv/favourites';
import { help } from './sv/help';
import { importing } from './sv/import';
import { landing } from './sv/landing';
import { legal } from './sv/legal';
import { mail } from './sv/mail';
import { messages } from './sv/messages';
import { myListings } from './sv/my-listings';
import { notFound } from './sv/not-found';
import { notifications } from './sv/notifications';
import { orders } from './sv/orders';
import { parcel } from './sv/parcel';
import { parcelMoney } from './sv/parcel-money';
import { payouts } from './sv/payouts';
import { problems } from './sv/problems';
import { product } from './sv/product';
import { profile } from './sv/profile';
import { recovery } from './sv/recovery';
import { safety } from './sv/safety';
import { sales } from './sv/sales';
import { selection } from './sv/selection';
import { seller } from './sv/seller';
import { selling } from './sv/selling';
import { settings } from './sv/settings';
import { shell } from './sv/shell';
import { thisShop } from './sv/this-shop';

/** Each file is typed as its English twin, so a missing key fails the type check. */
export const swedish: Record<Area, object> = {
  about,
  accessibility,
  address,
  adminAudit,
  adminBackup,
  adminMessages,
  adminMoney,
  adminOrders,
  adminProducts,
  adminSecurity,
  adminUsers,
  admin,
  attachments,
  auth,
  bulk,
  importing,
  card,
  cart,
  cases,
  catalog,
  checkout,
  common,
  contact,
  cookies,
  dashboard,
  decisions,
  desk,
  adminMember,
  adminStaff,
  consent,
  discretion,
  edit,
  failures,
  favourites,
  help,
  landing,
  legal,
  messages,
  mail,
  myListings,
  notFound,
  notifications,
  orders,
  parcel,
  parcelMoney,
  payouts,
  problems,
  product,
  profile,
  recovery,
  safety,
  sales,
  selection,
  seller,
  selling,
  settings,
  shell,
  thisShop,
};

export const samples: Samples = {
  inAnswer: answerInSwedish,
  inText: (text) => sampleInSwedish(text) ?? text,
};
