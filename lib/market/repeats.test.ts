import { casesIn } from './testing/examples';
import { ask, dump } from './testing/market';
import { resetScene, setScene } from './testing/scene';
import { setClock } from './testing/steps';

const DECISIONS = [
  'admin.approveListings',
  'admin.rejectListing',
  'admin.suspendUser',
  'admin.activateUser',
  'admin.removeMessage',
  'admin.dismissReport',
  'admin.setInboxStatus',
  'messages.answerOffer',
  'messages.withdrawOffer',
  'orders.correctTracking',
];

test('a decision that is made twice has one effect, and no error', async () => {
  setClock(0);
  const scene = await setScene();
  const cases = (await casesIn(scene)).filter(({ name }) => DECISIONS.includes(name));
  expect(cases).toHaveLength(DECISIONS.length);

  for (const { name, who, input } of cases) {
    await ask(who, name, input);
    const once = await dump();
    expect(once).not.toEqual(scene.rows);
    await ask(who, name, input);
    expect({ name, ...(await dump()) }).toEqual({ name, ...once });
    await resetScene(scene);
  }
});
