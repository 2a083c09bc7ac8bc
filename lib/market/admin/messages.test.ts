import { auditedActions, newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { signInAs } from '../testing/steps';
import { accountOf, idOf, notificationsOf } from '../testing/talk';

const FORM = { reason: 'harassment', details: '' };
const INSULT = 'You are a cheapskate';

let admin: string;
let seller: string;
let buyer: string;
let threadId: string;
let messageId: string;
beforeEach(async () => {
  [admin, seller, buyer] = await Promise.all([
    newAdminSession(),
    signInAs('demo_seller'),
    signInAs('demo_buyer'),
  ]);
  threadId = await call(buyer, 'messages.contactSeller', { listingId: '6' });
  await call(buyer, 'messages.sendMessage', { threadId, message: 'Would you take less?' });
  await call(seller, 'messages.sendMessage', { threadId, message: INSULT });
  messageId = (await call(buyer, 'messages.listMessages', { threadId })).at(-1)!.id;
});

const reportMessage = () =>
  call(buyer, 'safety.fileReport', { kind: 'message', targetId: messageId, ...FORM });
const openIds = async () => (await call(admin, 'admin.listReportCases')).items.map(({ id }) => id);

test('a removed message is gone for everyone, and each look at the thread is logged', async () => {
  await call(admin, 'admin.openThread', { messageId });
  const reportId = await reportMessage();
  expect((await call(admin, 'admin.openThread', { messageId })).at(-1)).toMatchObject({
    content: INSULT,
    sender: { username: 'demo_seller' },
    recipient: { username: 'demo_buyer' },
  });
  await call(admin, 'admin.removeMessage', { messageId });

  for (const token of [buyer, seller]) {
    const seen = JSON.stringify([
      await call(token, 'messages.listMessages', { threadId }),
      await call(token, 'messages.listThreads'),
      await call(token, 'notifications.listNotifications'),
    ]);
    expect(seen).toContain('Would you take less?');
    expect(seen).not.toContain(INSULT);
  }
  expect(JSON.stringify(await call(admin, 'admin.listAllMessages'))).not.toContain(INSULT);
  expect(await notificationsOf(buyer, 'report-upheld')).toMatchObject([{ reportId }]);
  expect(await notificationsOf(seller, 'message-removed')).toHaveLength(1);
  expect(await openIds()).not.toContain(reportId);
  expect(await auditedActions(admin)).toEqual([
    'open-unreported-thread',
    'open-reported-thread',
    'remove-message',
    'view-all-messages',
  ]);
});

test('a dismissal closes one report, a ban the rest, and the reporter learns of each', async () => {
  const sellerId = await idOf(seller);
  const [dismissed, onMessage] = [await reportMessage(), await reportMessage()];
  const onSeller = await call(buyer, 'safety.fileReport', {
    kind: 'seller',
    targetId: sellerId,
    ...FORM,
  });

  await call(admin, 'admin.dismissReport', { reportId: dismissed });
  expect(await notificationsOf(buyer, 'report-dismissed')).toMatchObject([{ reportId: dismissed }]);
  expect(await openIds()).toEqual(expect.arrayContaining([onMessage, onSeller]));

  await call(admin, 'admin.suspendUser', {
    accountId: sellerId,
    reason: 'Harassment',
    overTargetId: messageId,
  });
  expect(await accountOf(seller)).toBeNull();
  const upheld = await notificationsOf(buyer, 'report-upheld');
  expect(upheld.map(({ reportId }) => reportId).sort()).toEqual([onMessage, onSeller].sort());
  expect(await auditedActions(admin)).toEqual(['dismiss-report', 'suspend-user']);
});
