import { PASSWORD } from '@/lib/market/testing/steps';
import { readServerSettings } from '../settings';
import { FakeStripe } from '../stripe/testing/fake-stripe';
import { Inbox } from '../testing/inbox';
import { newDatabase, sammet, startShop } from '../testing/shop';
import { check } from './check';

jest.mock('@/lib/settings', () => ({
  ...jest.requireActual('@/lib/settings'),
  OPERATOR: { name: 'Sample AB', organisationNumber: '556000-0000', address: 'Storgatan 1' },
  CONTACT_EMAIL: 'hej@example.com',
  CONTACT_PHONE: '+46 70 174 06 05',
  ARE_LEGAL_TEXTS_REVIEWED: true,
}));

test('a shop that lacks nothing is called ready', async () => {
  const [stripe, inbox] = [await FakeStripe.start(), await new Inbox().open()];
  const connected = { ...(await newDatabase()), ...stripe.settings, ...inbox.settings };
  await sammet(['admin', 'add', 'olga'], connected, PASSWORD);
  const { url } = await startShop(connected);
  const SAMMET_URL = url.replace('http:', 'https:');

  // Stands in for the proxy that ends https.
  const direct = fetch;
  jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation((to, request) => direct(String(to).replace(SAMMET_URL, url), request));
  const printed = jest.spyOn(console, 'log').mockImplementation();
  const settings = readServerSettings({ ...connected, SAMMET_URL, SAMMET_PROXIES: '127.0.0.1' });
  await check({ root: '.', isDemo: false, settings }).finally(() => {
    stripe.stop();
    return inbox.close();
  });
  expect(printed).toHaveBeenLastCalledWith(expect.stringMatching(/^Ready for real customers/));
});
