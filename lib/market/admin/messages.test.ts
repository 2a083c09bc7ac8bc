import { contactSeller, sendMessage } from '../messages/messaging';
import { listMessages, listThreads } from '../messages/threads';
import { listNotifications } from '../notifications/notifications';
import { fileReport } from '../safety/reports';
import { getAccount } from '../session/session';
import { auditedActions, newAdminSession } from '../testing/admin';
import { expectFailure, signInAs } from '../testing/steps';
import { idOf, notificationsOf } from '../testing/talk';
import { listAllMessages, openThread, removeMessage } from './messages';
import { dismissReport, listReportCases } from './reports';
import { suspendUser } from './users';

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
  threadId = await contactSeller(buyer, '6');
  await sendMessage(buyer, threadId, 'Would you take less?');
  await sendMessage(seller, threadId, INSULT);
  messageId = (await listMessages(buyer, threadId, 1)).at(-1)!.id;
});

const reportMessage = () => fileReport(buyer, { kind: 'message', targetId: messageId }, FORM);
const openIds = async () => (await listReportCases(admin, 1)).items.map(({ id }) => id);

test('a removed message is gone for everyone, and each look at the thread is logged', async () => {
  await openThread(admin, messageId);
  const reportId = await reportMessage();
  expect((await openThread(admin, messageId)).at(-1)).toMatchObject({
    content: INSULT,
    sender: { username: 'demo_seller' },
    recipient: { username: 'demo_buyer' },
  });
  await removeMessage(admin, messageId);

  for (const token of [buyer, seller]) {
    const seen = JSON.stringify([
      await listMessages(token, threadId, 1),
      await listThreads(token, 1),
      await listNotifications(token, 1),
    ]);
    expect(seen).toContain('Would you take less?');
    expect(seen).not.toContain(INSULT);
  }
  expect(JSON.stringify(await listAllMessages(admin, 1))).not.toContain(INSULT);
  expect(await notificationsOf(buyer, 'report-upheld')).toMatchObject([{ reportId }]);
  expect(await notificationsOf(seller, 'message-removed')).toHaveLength(1);
  expect(await openIds()).not.toContain(reportId);
  expect(await auditedActions(admin)).toEqual([
    'open-unreported-thread',
    'open-reported-thread',
    'remove-message',
  ]);
});

test('a dismissal closes one report, a ban the rest, and the reporter learns of each', async () => {
  const sellerId = await idOf(seller);
  const [dismissed, onMessage] = [await reportMessage(), await reportMessage()];
  const onSeller = await fileReport(buyer, { kind: 'seller', targetId: sellerId }, FORM);

  await dismissReport(admin, dismissed);
  await expectFailure(dismissReport(admin, dismissed), 'gone');
  expect(await notificationsOf(buyer, 'report-dismissed')).toMatchObject([{ reportId: dismissed }]);
  expect(await openIds()).toEqual(expect.arrayContaining([onMessage, onSeller]));

  await suspendUser(admin, sellerId, 'Harassment', messageId);
  expect(await getAccount(seller)).toBeNull();
  const upheld = await notificationsOf(buyer, 'report-upheld');
  expect(upheld.map(({ reportId }) => reportId).sort()).toEqual([onMessage, onSeller].sort());
  expect(await auditedActions(admin)).toEqual(['dismiss-report', 'suspend-user']);
});
