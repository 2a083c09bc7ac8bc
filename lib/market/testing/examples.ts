import { savedAddressForm } from '@/lib/domain/account/address';
import { DEFAULT_SECURITY } from '@/lib/domain/admin/security';
import { toSecurityForm } from '@/lib/domain/admin/security-form';
import type { CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import { DEFAULT_WATCH_WORDS } from '@/lib/domain/moderation/flags';
import { DEFAULT_REASONS } from '@/lib/domain/moderation/staff-lists';
import { photoId, type PictureRef } from '@/lib/domain/photos/picture';
import { now, stockholmDay } from '@/lib/domain/time';
import { allOperations, type InputOf, type OperationName } from '../areas';
import { ENQUIRY, type Scene } from './scene';
import { variant, FORM } from './selling';
import { BUSINESS, ADDRESS, CARD, CONSENT, PASSWORD } from './steps';
import { SHIPMENT } from './traces';

type Examples = { [Name in OperationName]: [who: string | null, input: InputOf<Name>] };

const NEW_PASSWORD = { password: 'battery staple 7', confirmPassword: 'battery staple 7' };
const FILTER: Partial<CatalogFilter> = {
  searchQuery: 'box',
  category: ['toys-accessories'],
  condition: ['new'],
  minPrice: 1,
  maxPrice: 900,
  city: [FORM.location],
  hideSold: false,
  sortBy: 'newest',
};
const IMPORT = (picture: PictureRef) => ({
  name: 'stock.csv',
  lookalikes: 'add' as const,
  rows: [{ line: 2, cells: { sku: 'A', price: '5' }, overflow: '' }],
  photos: [{ name: 'a.jpg', picture }],
});

/** For each operation, a call that succeeds in the scene, with every optional field given. */
function examplesIn(scene: Scene): Examples {
  const { admin, seller, buyer, sellerId, listingId, parcelId, threadId, messageId, offerId } =
    scene;
  const [page, currentPassword, listingIds, reason] = [1, PASSWORD, [listingId], 'A reason'];
  const security = toSecurityForm(DEFAULT_SECURITY);
  const profile = {
    shopName: 'A shop',
    city: '',
    bio: '',
    sellerType: 'private',
    businessName: '',
    organisationNumber: '',
    ...{ businessAddress: '', businessPhone: '', businessEmail: '', paysReturns: false },
    publishesPersonalNumber: false,
  } as const;
  const address = { ...ADDRESS, address2: 'lgh 1102' };
  const form = { ...FORM, price: '90' };
  const applicant = {
    email: 'dora@example.com',
    username: 'dora',
    language: 'sv',
    ...CONSENT,
    ...NEW_PASSWORD,
  } as const;
  const newEmail = { email: 'new@example.com', currentPassword, language: 'sv' } as const;
  const refund = {
    parcelId,
    lines: [{ lineId: scene.lineId, quantity: 0 }],
    amount: '10',
    refundedBefore: 0,
  };
  const { codes, jobId, batchId } = scene;
  const [bulk, photos] = [{ listingIds, canBeUndone: true }, [scene.unsaved]];
  const small = variant('S').edit.form;
  const sales = { tab: 'all', searchQuery: 'box' } as const;
  const { decisionId, staffId, reviewedId } = scene;
  const grounds = { ground: 'spam', reason } as const;
  const reported = { kind: 'report', id: messageId } as const;
  const login = { emailOrUsername: 'selma', password: PASSWORD };
  const lists = {
    watchWords: DEFAULT_WATCH_WORDS.join('\n'),
    savedReasons: DEFAULT_REASONS.join('\n'),
  };
  const today = stockholmDay(now());
  return {
    'session.getSession': [seller, {}],
    'session.keepAlive': [buyer, {}],
    'account.register': [null, applicant],
    'account.requestRegistration': [null, applicant],
    'account.confirmRegistration': [null, codes.registration],
    'account.resendCode': [null, { ticket: codes.registration.ticket }],
    'account.requestPasswordReset': [null, { emailOrUsername: 'selma' }],
    'account.resetPassword': [null, { ...codes.reset, ...NEW_PASSWORD }],
    'account.requestEmailChange': [seller, newEmail],
    'account.confirmEmailChange': [seller, codes.newEmail],
    'account.setMailTopic': [seller, { topic: 'sales', isWanted: false }],
    'account.setMailLanguage': [seller, { language: 'sv' }],
    'account.unsubscribe': [
      null,
      { accountId: sellerId, key: scene.unsubscribeKey, topic: 'payouts' },
    ],
    'account.signIn': [null, { emailOrUsername: 'bruno', password: PASSWORD, rememberMe: true }],
    'session.signOut': [seller, {}],
    'account.collectRecoveryCode': [buyer, {}],
    'account.getRecoveryState': [seller, {}],
    'account.confirmRecoveryCode': [seller, {}],
    'account.renewRecoveryCode': [buyer, { currentPassword }],
    'account.recoverAccount': [
      null,
      { emailOrUsername: 'selma', recoveryCode: scene.recoveryCode, ...NEW_PASSWORD },
    ],

    'account.acceptTerms': [seller, CONSENT],
    'account.getDashboard': [seller, {}],
    'account.saveProfile': [
      seller,
      {
        form: {
          ...profile,
          city: 'Lund',
          bio: 'Boxes',
          sellerType: 'business',
          ...BUSINESS,
        },
        original: profile,
      },
    ],
    'account.saveAddress': [
      seller,
      {
        form: { ...address, email: 'home@example.com', address: 'Lillgatan 2' },
        original: savedAddressForm({ email: 'selma@example.com', savedAddress: null }),
      },
    ],
    'account.forgetAddress': [seller, {}],
    'account.setShopHeader': [seller, { shopHeader: scene.unsaved }],
    'account.setAvatar': [seller, { avatar: scene.unsaved }],
    'account.changeEmail': [seller, newEmail],
    'account.changePassword': [seller, { currentPassword, ...NEW_PASSWORD }],
    'account.endOtherSessions': [seller, {}],
    'account.downloadMyData': [seller, {}],
    'account.deleteAccount': [seller, { currentPassword }],

    'catalog.searchProducts': [null, { filter: FILTER, sellerId, page }],
    'catalog.listArrivals': [null, {}],
    'catalog.listFacets': [null, { filter: FILTER, sellerId }],
    'catalog.listWiderSearches': [null, { filter: { ...FILTER, size: ['XXL'] }, sellerId }],
    'catalog.suggest': [null, { searchQuery: 'bo', sellerId, language: 'en' }],
    'catalog.listCards': [null, { listingIds }],
    'catalog.countSearch': [null, { filter: FILTER }],
    'catalog.getProduct': [buyer, { listingId }],
    'catalog.listRelated': [null, { listingId: scene.haggledId }],
    'catalog.recordView': [null, { listingId }],
    'catalog.listFavourites': [buyer, { page }],
    'catalog.listLiked': [buyer, { listingIds }],
    'catalog.setLiked': [buyer, { listingId, isLiked: false }],
    'catalog.listSavedSearches': [buyer, {}],
    'catalog.saveSearch': [
      buyer,
      { filter: { ...FILTER, size: ['M'], brand: ['Ek'], colour: ['Röd'] } },
    ],
    'catalog.forgetSearch': [buyer, { searchId: scene.searchId }],
    'catalog.getSellerProfile': [null, { username: 'selma' }],
    'catalog.listProducts': [null, { sellerId, page }],
    'catalog.listReviews': [null, { sellerId, page }],

    'photos.getPhoto': [null, { photoId: photoId(scene.photo)!, size: 'full' }],
    'photos.uploadPhoto': [
      seller,
      {
        full: new Blob(['a'], { type: 'image/jpeg' }),
        thumbnail: new Blob(['b'], { type: 'image/jpeg' }),
      },
    ],
    'photos.discardUploads': [seller, { pictures: [scene.unsaved] }],

    'selling.listOwnListings': [seller, { tab: 'all', searchQuery: '', page }],
    'selling.getOwnListing': [seller, { listingId }],
    'selling.getReviewState': [seller, {}],
    'selling.exportListings': [seller, {}],
    'selling.saveListing': [
      seller,
      {
        ...{ form, asDraft: false, editing: { id: scene.smallId, original: FORM } },
        variants: [
          { id: scene.smallId, edit: { form: { ...small, price: '90' }, original: small } },
        ],
        removedIds: [scene.largeId],
      },
    ],
    'selling.duplicateListing': [seller, { listingId }],
    'selling.listOwnListingIds': [seller, { tab: 'all', searchQuery: '' }],
    'selling.deleteListings': [seller, bulk],
    'selling.markSold': [seller, bulk],
    'selling.markAvailable': [seller, { listingId: scene.soldId, stock: '2' }],
    'selling.changePrices': [seller, { ...bulk, kind: 'lower', price: '10' }],
    'selling.setAway': [seller, { isAway: true }],
    'selling.listBatches': [seller, { of: 'imports' }],
    'selling.previewUndo': [seller, { batchId }],
    'selling.undoBatch': [seller, { batchId, includesEdited: true }],
    'selling.forgetBatch': [seller, { batchId }],

    'importing.previewImport': [seller, IMPORT(scene.unsaved)],
    'importing.runImport': [seller, IMPORT(scene.unsaved)],

    'cart.getCart': [buyer, {}],
    'cart.addToCart': [buyer, { listingId }],
    'cart.addOfferToCart': [buyer, { listingId: scene.haggledId }],
    'cart.removeFromCart': [buyer, { lineId: scene.agreed[0]!.id, units: 1 }],
    'cart.acceptCartChanges': [buyer, { seen: scene.agreed }],

    'orders.placeOrder': [buyer, { address, card: CARD, agreed: scene.agreed }],
    'orders.listOrders': [buyer, { page }],
    'orders.getOrder': [buyer, { orderId: scene.orderId }],
    'orders.listSales': [seller, { ...sales, page }],
    'orders.listSaleIds': [seller, sales],
    'orders.getSales': [seller, { parcelIds: [parcelId] }],
    'orders.shipParcels': [seller, { shipments: [{ parcelId, ...SHIPMENT }] }],
    'orders.answerCase': [
      seller,
      { parcelId: scene.disputedId, kind: 'return', message: 'Sorry', photos, address: 'Box 1' },
    ],
    'orders.getSale': [seller, { parcelId }],
    'orders.exportSales': [seller, { from: today, to: today }],
    'orders.moveParcel': [
      seller,
      {
        parcelId,
        action: 'cancel',
        ...SHIPMENT,
        reason,
        acknowledged: true,
        openedLineIds: ['a'],
        photos,
        lines: refund.lines,
      },
    ],
    'orders.correctTracking': [
      seller,
      { parcelId: scene.shippedId, carrier: 'budbee', trackingNumber: 'B1' },
    ],
    'orders.refundParcel': [seller, refund],
    'orders.answerReview': [seller, { parcelId: reviewedId, answer: 'Sorry' }],
    'orders.reviewParcel': [buyer, { parcelId: scene.deliveredId, stars: 4, text: 'Fine' }],

    'payments.authorise': [
      buyer,
      { address, agreed: scene.agreed, paymentMethodId: 'pm_card_visa' },
    ],
    'payments.completeCheckout': [buyer, { checkoutId: scene.checkoutId }],
    'payments.getPayouts': [seller, {}],
    'payments.getStatement': [seller, { month: today.slice(0, 7) }],
    'payments.openPayoutAccount': [seller, { currentPassword }],
    'payments.checkPayoutAccount': [seller, {}],

    'messages.listThreads': [buyer, { page }],
    'messages.getThread': [buyer, { threadId }],
    'messages.listMessages': [buyer, { threadId, from: 1 }],
    'messages.contactSeller': [buyer, { listingId: scene.haggledId, postsCard: true }],
    'messages.contactAboutParcel': [buyer, { parcelId }],
    'messages.sendMessage': [seller, { threadId, message: 'Hello again', photos }],
    'messages.markThreadRead': [buyer, { threadId, upTo: 4 }],
    'messages.makeOffer': [buyer, { listingId, price: '100' }],
    'messages.counterOffer': [seller, { offerId, price: '180', isMeant: false }],
    'messages.withdrawOffer': [buyer, { offerId }],
    'messages.answerOffer': [seller, { offerId, status: 'accepted' }],

    'notifications.listNotifications': [buyer, { page }],
    'notifications.countUnread': [buyer, {}],
    'notifications.markNotificationsRead': [buyer, { ids: [scene.notificationId] }],

    'safety.listBlocked': [buyer, {}],
    'safety.setBlocked': [seller, { accountId: scene.buyerId, isBlocked: true }],
    'safety.fileReport': [
      buyer,
      {
        kind: 'listing',
        targetId: listingId,
        reason: 'spam',
        details: 'Twice',
        name: 'B',
        email: 'b@example.com',
        inGoodFaith: true,
        language: 'sv',
      },
    ],
    'safety.listStatements': [seller, { page }],
    'safety.appeal': [seller, { decisionId, reason }],
    'safety.openStatements': [null, { ...login, page }],
    'safety.appealByLogin': [null, { ...login, decisionId, reason }],

    'support.getCapabilities': [null, {}],
    'support.listPrivacyLaws': [null, {}],
    'support.sendContactMessage': [null, ENQUIRY],

    'moderation.listQueue': [admin, { kind: 'report', limit: 10 }],
    'moderation.getCase': [admin, reported],
    'moderation.decideCase': [
      admin,
      {
        ...reported,
        ...grounds,
        version: scene.caseVersion,
        verdict: 'uphold',
        sanction: 'suspension',
        days: 3,
      },
    ],
    'moderation.decideListings': [
      admin,
      { batchId, searchQuery: '', seenAt: now(), verdict: 'reject', ...grounds },
    ],
    'moderation.listClosedCases': [admin, { searchQuery: 'selma', page }],
    'moderation.reopenCase': [admin, { decisionId, reason }],
    'moderation.exportCase': [admin, { ...reported, reason }],
    'moderation.getMember': [admin, { accountId: sellerId }],
    'moderation.addNote': [admin, { accountId: sellerId, text: 'Rang' }],
    'moderation.warnMember': [admin, { accountId: sellerId, ...grounds }],
    'moderation.setTrust': [admin, { accountId: sellerId, isTrusted: true, reason }],
    'moderation.removeReview': [admin, { parcelId: reviewedId, ...grounds }],
    'moderation.getLists': [admin, {}],
    'moderation.saveLists': [admin, { form: { ...lists, watchWords: 'latex' }, original: lists }],

    'admin.signIn': [null, { username: 'admin', password: 'sammet-admin', code: '' }],
    'admin.enrol': [null, { username: 'moa', password: PASSWORD }],
    'admin.listStaff': [admin, {}],
    'admin.addStaff': [admin, { username: 'olle', password: PASSWORD, role: 'owner' }],
    'admin.setStaffRole': [admin, { staffId, role: 'owner' }],
    'admin.resetStaff': [admin, { staffId, password: PASSWORD }],
    'admin.removeStaff': [admin, { staffId }],
    'admin.changePassword': [scene.moderator, { currentPassword, ...NEW_PASSWORD }],
    'admin.answerEnquiry': [admin, { enquiryId: scene.enquiryId, message: 'Yes' }],
    'admin.getSession': [admin, {}],
    'admin.keepAlive': [admin, {}],
    'admin.signOut': [admin, {}],
    'admin.getOverview': [admin, {}],
    'admin.listAuditLog': [admin, { page }],
    'admin.listUsers': [admin, { searchQuery: '', sortBy: 'newest', page }],
    'admin.suspendUser': [
      admin,
      { accountId: sellerId, ...grounds, days: 3, overTargetId: messageId },
    ],
    'admin.activateUser': [admin, { accountId: scene.suspendedId, reason }],
    'admin.deleteUser': [admin, { accountId: scene.suspendedId, reason }],
    'admin.listProducts': [admin, { tab: 'pending', searchQuery: '', page }],
    'admin.getPhoto': [admin, { photoId: photoId(scene.photo)!, size: 'full' }],
    'admin.approveListings': [admin, scene.approval],
    'admin.rejectListing': [admin, { listingId, ...grounds }],
    'admin.getAnalytics': [admin, { period: '30-days' }],
    'admin.listAllOrders': [
      admin,
      { tab: 'all', searchQuery: 'selma', status: 'processing', from: today, to: today, page },
    ],
    'admin.setParcelStatus': [admin, { parcelId, action: 'setRefunded', reason }],
    'admin.exportOrders': [admin, {}],
    'admin.refundParcel': [admin, { ...refund, reason }],
    'admin.getMoney': [admin, {}],
    'admin.listChargebacks': [admin, { page }],
    'admin.listFailingJobs': [admin, { page }],
    'admin.retryJob': [admin, { jobId }],
    'admin.settleElsewhere': [admin, { jobId: scene.refusedId, reason }],
    'admin.dropMail': [admin, { jobId }],
    'admin.checkLedger': [admin, { acceptsDifferences: false }],
    'admin.exportSellerYear': [admin, { year: parseInt(today), euroRate: '11' }],
    'admin.listAllMessages': [admin, { page }],
    'admin.openThread': [admin, { messageId, reach: 2 }],
    'admin.openParcelThread': [admin, { parcelId: scene.disputedId, reach: 2 }],
    'admin.removeMessage': [admin, { messageId, ...grounds }],
    'admin.listReportCases': [admin, { page }],
    'admin.dismissReport': [admin, { reportId: scene.reportId, reason }],
    'admin.listInbox': [admin, { tab: 'open', page }],
    'admin.setInboxStatus': [admin, { enquiryId: scene.enquiryId, status: 'done' }],
    'admin.getSecurity': [admin, {}],
    'admin.saveSecurity': [
      admin,
      {
        form: { ...security, sessionTimeout: '10', ccpaCompliant: false, reviewListings: true },
        original: security,
      },
    ],
    'admin.makeBackup': [admin, { passphrase: '' }],
    'admin.restoreBackup': [admin, { file: scene.backup, passphrase: '' }],
    'admin.resetToSampleData': [admin, {}],
  };
}

/** Every operation that the market has, with its example. One without an example fails here. */
export async function casesIn(scene: Scene) {
  const examples: Partial<Record<string, [string | null, unknown]>> = examplesIn(scene);
  return [...(await allOperations())].map(([name, operation]) => {
    const example = examples[name];
    if (!example) throw new Error(`${name} needs an example in testing/examples.ts`);
    return { name, operation, who: example[0], input: example[1] };
  });
}
