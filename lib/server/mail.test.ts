import { FORM } from '@/lib/market/testing/selling';
import { PASSWORD } from '@/lib/market/testing/steps';
import { runSql } from '@/lib/storage/postgres/testing/cluster';
import { Inbox } from './testing/inbox';
import { Person } from './testing/person';
import { newDatabase, startOpenShop, startShop } from './testing/shop';
import { until } from './testing/until';

let inbox: Inbox;

beforeEach(async () => {
  inbox = await new Inbox().open();
});

afterEach(() => inbox.close());

test('two processes send each letter once, and with the mail server down, later', async () => {
  const settings = {
    ...(await newDatabase()),
    ...inbox.settings,
    SAMMET_URL: 'https://shop.example',
  };
  const shops = await Promise.all([startOpenShop(settings), startOpenShop(settings)]);
  const [selma, bruno] = [
    await new Person(shops[0]).registerBy(inbox, 'selma', 'sv'),
    await new Person(shops[1]).registerBy(inbox, 'bruno'),
  ];
  const order = await bruno.prepareOrder(await selma.list());

  await inbox.close();
  const orderId = await bruno.call('orders.placeOrder', order);
  await until(
    async () =>
      (await runSql(settings.DATABASE_URL, 'select from jobs where attempts > 0')).length === 2,
  );
  await inbox.open();

  const confirmation = await inbox.next('bruno@example.com', /confirmed/);
  expect(confirmation).toMatchObject({
    subject: `Order #${orderId.slice(-8).toUpperCase()} is confirmed`,
    from: { text: 'no-reply@shop.example' },
    text: expect.stringContaining('no money moves'),
    html: expect.stringContaining(`https://shop.example/orders/${orderId}`),
  });
  const sale = await inbox.next('selma@example.com', /^Ny beställning/);
  await until(
    async () =>
      (await runSql(settings.DATABASE_URL, "select from jobs where queue = 'mail'")).length === 0,
  );
  expect(inbox.mails).toHaveLength(4);
  expect(JSON.stringify(inbox.mails)).not.toContain(FORM.title);
  expect(shops.map((shop) => shop.output()).join()).not.toContain('example.com');

  // As a mail program does it: no cookie, and no origin of ours.
  const header = (name: string) => sale.headerLines.find(({ key }) => key === name).line;
  expect(header('list-unsubscribe-post')).toContain('List-Unsubscribe=One-Click');
  const link = /<(.*)>/
    .exec(header('list-unsubscribe'))![1]!
    .replace('https://shop.example', shops[0].url);
  expect(await (await fetch(link)).text()).toContain('<form method="post">');
  expect((await selma.account())!.mailing!.muted).toEqual([]);
  const click = { method: 'POST', body: 'List-Unsubscribe=One-Click', headers: { origin: 'null' } };
  expect((await fetch(link.replace('/sales?', 'x/sales?'), click)).status).toBe(404);
  expect((await fetch(link, click)).status).toBe(200);
  expect((await selma.account())!.mailing!.muted).toEqual(['sales']);
});

test('a refused letter shows to the staff, and one address may ask for only so many codes', async () => {
  const shop = await startShop(
    { ...(await newDatabase()), ...inbox.settings, SAMMET_CODES_PER_ADDRESS: '2' },
    '--demo',
  );
  const [guest, staff] = [new Person(shop), await new Person(shop).signInAsStaff()];
  await guest.call('account.requestRegistration', {
    email: 'nobody@example.com',
    username: 'nobody',
    password: PASSWORD,
    confirmPassword: PASSWORD,
  });
  const job = await until(async () => (await staff.call('admin.listFailingJobs')).items[0]);
  expect(job).toMatchObject({ kind: 'mail', setback: 'smtp-550', dueAt: null });
  await staff.call('admin.dropMail', { jobId: job.id });
  expect((await staff.call('admin.listFailingJobs')).total).toBe(0);

  const askFor = (emailOrUsername: string) =>
    guest.call('account.requestPasswordReset', { emailOrUsername });
  await askFor('one');
  await askFor('two');
  await expect(askFor('three')).rejects.toMatchObject({ status: 429 });
});
