import { isDeepStrictEqual } from 'node:util';
import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { Setback } from '@/lib/domain/jobs/job';
import { TABLE_NAMES } from '@/lib/storage/tables/tables';
import type { InputOf, OperationName } from '../areas';
import { changeSettings, newAdminSession, newModerator, seenNow, statementsOf } from './admin';
import { importsOf, boxes, bring, upload } from './importing';
import { call, dump, runJobs, services, store } from './market';
import { authorise, buyAtGateway, move } from './money';
import { listGroup, variant, list } from './selling';
import { startGateway, tell } from './services';
import { newMember, PASSWORD } from './steps';
import { idOf, offersWith } from './talk';
import { buyParcel, SHIPMENT } from './traces';

const AT_GATEWAY = ['authorise', 'completeCheckout', 'openPayoutAccount', 'checkPayoutAccount']
  .map((name) => `payments.${name}`)
  .concat('admin.checkLedger');
const BY_MAIL = ['requestRegistration', 'requestEmailChange', 'requestPasswordReset']
  .map((name) => `account.${name}`)
  .concat('admin.answerEnquiry');

/** A chargeback and a refused refund between two others, and a checkout of the buyer's that waits for its bank. */
async function addGateway(buyer: string) {
  const [trader, doubter] = [await newMember('trader'), await newMember('doubter')];
  const listingId = await list(trader, { stock: '9' });
  const { fake, offered } = await startGateway();
  services.always = offered;
  await buyAtGateway(doubter, listingId);
  await tell(fake, 'charge.dispute.created', fake.dispute(fake.intents[0]!));
  const [cancelledId] = await buyAtGateway(doubter, listingId);
  void fake.fail(/POST \/v1\/refunds/, 'charge_expired');
  await move(doubter, cancelledId!, 'cancel');
  await runJobs();
  const { checkoutId } = (await authorise(
    buyer,
    [listingId],
    'pm_card_authenticationRequired',
  )) as { checkoutId: string };
  services.always = {};
  for (const name of AT_GATEWAY) services.byOperation[name] = offered;
  return checkoutId;
}

/** A confirmed address, a code of each purpose, and a letter that was refused. */
async function addMail(member: string, email: string) {
  for (const name of BY_MAIL) services.byOperation[name] = { sendMail: async () => undefined };
  async function codeBy<Name extends OperationName>(name: Name, input: InputOf<Name>) {
    const ticket = String(await call(member, name, input));
    return { ticket, code: (await store.read((tables) => tables.get('codes', ticket)))!.code! };
  }
  const [currentPassword, password, confirmPassword] = [PASSWORD, PASSWORD, PASSWORD];
  await call(
    member,
    'account.confirmEmailChange',
    await codeBy('account.requestEmailChange', { email, currentPassword }),
  );
  const codes = {
    registration: await codeBy('account.requestRegistration', {
      email: 'eva@example.com',
      username: 'eva',
      password,
      confirmPassword,
    }),
    newEmail: await codeBy('account.requestEmailChange', {
      email: 'new@example.com',
      currentPassword,
    }),
    reset: await codeBy('account.requestPasswordReset', { emailOrUsername: email }),
  };
  services.always.sendMail = () => Promise.reject(new Setback('smtp-550', true));
  await runJobs();
  services.always = {};
  return codes;
}

/** A moderator, a review, and a warning that can be appealed. */
async function addModeration(admin: string, seller: string, buyer: string, listingId: string) {
  const moderator = await newModerator(admin);
  services.byOperation['admin.enrol'] = {
    oneTimeCodes: { enrol: () => ({ secret: 'A', picture: '' }), stepOf: () => null },
  };
  const reviewedId = await buyParcel(buyer, listingId);
  await call(seller, 'orders.moveParcel', { parcelId: reviewedId, action: 'ship', ...SHIPMENT });
  await move(buyer, reviewedId, 'deliver');
  await call(buyer, 'orders.reviewParcel', { parcelId: reviewedId, stars: 2 });
  await call(admin, 'moderation.warnMember', { accountId: await idOf(seller), reason: 'Once' });
  return {
    ...{ moderator, reviewedId, staffId: (await call(admin, 'admin.listStaff'))[0]!.id },
    decisionId: (await statementsOf(seller))[0]!.id,
  };
}

/** A marketplace in which every operation has something to work on. */
export async function setScene() {
  const admin = await newAdminSession();
  await changeSettings(admin, { dataEncryption: false, rateLimit: '100000' });
  const [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
  const [sellerId, buyerId] = [await idOf(seller), await idOf(buyer)];
  const suspendedId = await idOf(await newMember('cilla'));
  await call(admin, 'admin.suspendUser', { accountId: suspendedId });

  const [photo, unsaved] = [await upload(seller), await upload(seller)];
  const listingId = await list(seller, { stock: '9', images: [photo] });
  const [haggledId, soldId] = [await list(seller), await list(seller)];
  await call(seller, 'selling.markSold', { listingIds: [soldId] });
  await bring(seller, boxes('A'));
  const [smallId, largeId] = await listGroup(seller, [variant('S'), variant('L')]);

  const [parcelId, shippedId, deliveredId, disputedId] = [
    await buyParcel(buyer, listingId),
    await buyParcel(buyer, listingId),
    await buyParcel(buyer, listingId),
    await buyParcel(buyer, listingId),
  ];
  for (const id of [shippedId, deliveredId, disputedId])
    await call(seller, 'orders.moveParcel', { parcelId: id, action: 'ship', ...SHIPMENT });
  await call(buyer, 'orders.moveParcel', { parcelId: deliveredId, action: 'deliver' });
  await move(buyer, disputedId, 'reportProblem');
  const { orderId } = (await call(seller, 'orders.getSale', { parcelId }))!;

  const threadId = await call(buyer, 'messages.contactSeller', { listingId });
  await call(buyer, 'messages.makeOffer', { listingId: haggledId, price: '150' });
  await call(buyer, 'messages.makeOffer', { listingId, price: '150' });
  const [accepted, open] = await offersWith(buyer, 'selma');
  await call(seller, 'messages.answerOffer', { offerId: accepted!.id, status: 'accepted' });
  await call(seller, 'messages.sendMessage', { threadId, message: 'Hello' });
  const messageId = (await call(buyer, 'messages.listMessages', { threadId })).at(-1)!.id;
  const reportId = await call(buyer, 'safety.fileReport', {
    kind: 'message',
    targetId: messageId,
    reason: 'spam',
  });

  const moderation = await addModeration(admin, seller, buyer, listingId);
  const checkoutId = await addGateway(buyer);
  const codes = await addMail(seller, 'selma@example.com');
  await call(buyer, 'cart.addToCart', { listingId });
  await call(buyer, 'catalog.setLiked', { listingId, isLiked: true });
  await call(buyer, 'catalog.saveSearch', { filter: { searchQuery: 'walnut' } });
  await call(buyer, 'safety.setBlocked', { accountId: suspendedId, isBlocked: true });
  await call(buyer, 'support.sendContactMessage', ENQUIRY);
  const { items: failing } = await call(admin, 'admin.listFailingJobs');

  return {
    ...{ admin, seller, buyer, sellerId, buyerId, suspendedId, listingId, haggledId, soldId },
    ...{ photo, unsaved, parcelId, deliveredId, orderId, threadId, messageId, reportId },
    ...{ shippedId, disputedId, smallId: smallId!, largeId: largeId!, checkoutId, codes },
    ...moderation,
    caseVersion: (await call(admin, 'moderation.getCase', { kind: 'report', id: messageId }))!
      .version!,
    batchId: (await importsOf(seller))[0]!.id,
    lineId: (await call(seller, 'orders.getSale', { parcelId }))!.lines[0]!.id,
    jobId: failing.find(({ kind }) => kind === 'mail')!.id,
    refusedId: failing.find(({ isRefused }) => isRefused)!.id,
    unsubscribeKey: (await store.read((tables) => tables.get('credentials', sellerId)))!
      .unsubscribeKey!,
    approval: await seenNow(listingId),
    offerId: open!.id,
    agreed: agreedItemsOf(await call(buyer, 'cart.getCart')),
    searchId: (await call(buyer, 'catalog.listSavedSearches'))[0]!.id,
    notificationId: (await call(buyer, 'notifications.listNotifications')).items.find(
      ({ isUnread }) => isUnread,
    )!.id,
    enquiryId: (await call(admin, 'admin.listInbox', {})).items[0]!.id,
    recoveryCode: (await call(seller, 'account.collectRecoveryCode'))!,
    backup: await call(admin, 'admin.makeBackup', { passphrase: '' }),
    rows: await dump(),
  };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;

export const ENQUIRY = {
  name: 'Bruno',
  email: 'bruno@example.com',
  subject: 'support',
  message: 'Hello',
};

/** Puts every row back as it was when the scene was set. Most tables still are, and are left. */
export async function resetScene({ rows }: Scene) {
  const present = await dump();
  const changed = TABLE_NAMES.filter(
    (table) => !rows[table] || !isDeepStrictEqual(present[table], rows[table]),
  );
  await store.write(async (tables) => {
    for (const table of changed) {
      await tables.clear(table);
      await tables.put(table, rows[table] ?? []);
    }
  });
}
