import { heavyWorkLimiter } from './heavy-work';

const never = () => new Promise(() => undefined);
const REFUSED = { code: 'too-many-requests' };

test('one holder has three things under way, and a failed one frees its place', async () => {
  const heavyWork = heavyWorkLimiter();
  void [heavyWork('a', never), heavyWork('a', never)];
  const third = heavyWork('a', () => Promise.reject(new Error('broken')));
  await expect(Promise.all([heavyWork('a', never), third.catch(String)])).rejects.toMatchObject(
    REFUSED,
  );
  await expect(third).rejects.toThrow('broken');
  expect(await heavyWork('a', async () => 'done')).toBe('done');
});

test('a process has twelve under way in all', async () => {
  const heavyWork = heavyWorkLimiter();
  for (let holder = 0; holder < 12; holder++) void heavyWork(String(holder), never);
  await expect(heavyWork('another', never)).rejects.toMatchObject(REFUSED);
});
