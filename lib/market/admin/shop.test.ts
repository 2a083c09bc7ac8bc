import { TERMS_VERSION } from '@/lib/settings';
import { changeSettings, newDesk, newModerator, report } from '../testing/admin';
import { boxes, bring } from '../testing/importing';
import { call, services } from '../testing/market';
import { list } from '../testing/selling';
import { withMail } from '../testing/services';
import { buy, CONSENT, expectFailure, newMember, PASSWORD, setClock } from '../testing/steps';
import { idOf } from '../testing/talk';

// What only a hosted shop does.

let owner: string;

const asShop = () => Object.assign(services.always, { isShared: true, samples: null });
const signIn = (code = '') =>
  call(null, 'admin.signIn', { username: 'olle', password: PASSWORD, code });
const latestAudit = async () => (await call(owner, 'admin.listAuditLog')).items[0];

beforeEach(async () => {
  const admin = await newDesk();
  await call(admin, 'admin.addStaff', { username: 'olle', password: PASSWORD, role: 'owner' });
  owner = (await signIn()).token;
});

test('it records consent at registration, and asks an earlier member at the next purchase or listing', async () => {
  const [earlier, listingId] = [await newMember('tidig'), await list(await newMember('selma'))];
  asShop();
  const form = {
    email: 'ny@example.com',
    username: 'ny_medlem',
    password: PASSWORD,
    confirmPassword: PASSWORD,
  };
  await expect(
    call(null, 'account.register', { ...form, acceptsTerms: true }),
  ).rejects.toMatchObject({
    details: { problem: 'consent-required' },
  });
  const { token } = await call(null, 'account.register', { ...form, ...CONSENT });
  expect(
    (await call(owner, 'moderation.getMember', { accountId: await idOf(token) }))!.consents,
  ).toEqual([
    {
      version: TERMS_VERSION,
      at: expect.any(String),
      acceptsTerms: true,
      isAdult: true,
      consentsToData: true,
    },
  ]);

  await expectFailure(list(earlier), 'consent-needed');
  await expectFailure(bring(earlier, boxes('A')), 'consent-needed');
  await expectFailure(buy(earlier, listingId), 'consent-needed');
  await call(earlier, 'account.acceptTerms', CONSENT);
  await expect(buy(earlier)).resolves.toBeTruthy();
  await expectFailure(report(null, listingId), 'invalid-input');
});

test('looking at All Messages is logged, and unreported text shows only in the opened thread', async () => {
  const buyer = await newMember('bruno');
  const threadId = await call(buyer, 'messages.contactSeller', {
    listingId: await list(await newMember('selma')),
  });
  setClock(1000);
  await call(buyer, 'messages.sendMessage', { threadId, message: 'Private' });
  asShop();
  const [message] = (await call(owner, 'admin.listAllMessages')).items;
  expect([message, await latestAudit()]).toMatchObject([
    { content: '', isVeiled: true },
    { action: 'view-all-messages', staffName: 'olle' },
  ]);
  expect((await call(owner, 'admin.openThread', { messageId: message!.id })).at(-1)!.content).toBe(
    'Private',
  );
});

test('the staff answer an enquiry by mail, once', async () => {
  const enquiry = { name: 'Ann', email: 'ann@example.com', subject: 'other', message: 'Hej' };
  await call(null, 'support.sendContactMessage', { ...enquiry, language: 'sv' });
  const answer = { enquiryId: (await call(owner, 'admin.listInbox')).items[0]!.id, message: 'Ja' };
  await expectFailure(call(owner, 'admin.answerEnquiry', answer), 'mail-off');
  const collectMail = withMail();
  await call(owner, 'admin.answerEnquiry', answer);
  await call(owner, 'admin.answerEnquiry', answer);
  expect(await collectMail()).toMatchObject([
    { address: 'ann@example.com', language: 'sv', answer: 'Ja' },
  ]);
});

test('with two-factor on, staff enrol, a code works once, and guessing is slowed', async () => {
  services.always.oneTimeCodes = {
    enrol: () => ({ secret: 'key', picture: '' }),
    stepOf: (secret, code) => (secret === 'key' && code.startsWith('1') ? Number(code) : null),
  };
  const other = await newModerator(owner);
  await changeSettings(owner, { twoFactorAuth: true });
  expect(await latestAudit()).toMatchObject({
    changes: [{ name: 'twoFactorAuth', from: 'false', to: 'true' }],
  });
  await expectFailure(call(other, 'admin.keepAlive'), 'not-admin');

  const enrol = () => call(null, 'admin.enrol', { username: 'olle', password: PASSWORD });
  await expectFailure(signIn('100001'), 'enrolment-needed');
  await enrol();
  await signIn('100 001');
  await expectFailure(enrol(), 'not-yours');
  await expectFailure(signIn(), 'code-required');
  for (const code of ['100001', '2', '2', '2', '2'])
    await expectFailure(signIn(code), 'one-time-code-wrong');
  await expectFailure(signIn('100002'), 'too-many-attempts');
});

test('an owner cannot step down alone, and someone removed is out at once but keeps their name in the log', async () => {
  const moderator = await newModerator(owner);
  const team = await call(owner, 'admin.listStaff');
  const idOfStaff = (name: string) => team.find(({ username }) => username === name)!.id;
  await expectFailure(
    call(owner, 'admin.setStaffRole', { staffId: idOfStaff('olle'), role: 'moderator' }),
    'own-role',
  );
  expect((await call(moderator, 'admin.getOverview')).revenue).toBeNull();

  await call(owner, 'admin.removeStaff', { staffId: idOfStaff('moa') });
  await expectFailure(call(moderator, 'admin.keepAlive'), 'not-admin');
  await expectFailure(
    call(null, 'admin.signIn', { username: 'moa', password: PASSWORD }),
    'invalid-credentials',
  );
  expect(await latestAudit()).toMatchObject({ action: 'remove-staff', username: 'moa' });
});
