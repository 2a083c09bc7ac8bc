import { Failure, type FailureCode } from '@/lib/domain/failure';
import type { Topic } from '@/lib/domain/topic';
import { createLiveAnswers } from './live-answers';

function setUp(options = {}) {
  const listeners = new Set<(topics: Topic[]) => void>();
  const questions: {
    key: string;
    answer: (data: string, ...topics: Topic[]) => Promise<void>;
    fail: (code: FailureCode) => Promise<void>;
  }[] = [];
  const answers = createLiveAnswers<string>({
    load: (key) =>
      new Promise((resolve, reject) => {
        questions.push({
          key,
          answer: (data, ...topics) => (resolve({ data, topics }), settle()),
          fail: (code) => (reject(new Failure(code)), settle()),
        });
      }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    ...options,
  });
  return {
    ...answers,
    questions,
    listeners,
    shown: () => answers.useResults.getState(),
    touch: (...topics: Topic[]) => (listeners.forEach((listener) => listener(topics)), settle()),
    async open(key: string, how?) {
      const release = answers.hold(key, how);
      await settle();
      return release;
    },
  };
}

const settle = () => new Promise<void>((resolve) => setImmediate(resolve));

test('it asks again only when a topic of the latest answer is touched', async () => {
  const { open, questions, touch, shown } = setUp();
  await open('cart');
  await questions[0].answer('one line', 'cart:a', 'listing:1');

  await touch('stats:1', 'messages:b', 'cart:b', 'clock');
  expect(questions).toHaveLength(1);

  await touch('listing:1');
  await questions[1].answer('empty', 'cart:a');
  expect(shown()).toEqual({ cart: { data: 'empty' } });
  await touch('listing:1');
  expect(questions).toHaveLength(2);

  await touch('everything');
  expect(questions).toHaveLength(3);
});

test('an answer that is the same draws nothing again, unless it follows the clock or a failure', async () => {
  const { open, questions, touch, shown } = setUp();
  async function isDrawnAgain(topic: Topic) {
    const before = shown();
    await touch('everything');
    await questions.at(-1)!.answer('one line', topic);
    return shown() !== before;
  }
  await open('cart');
  await questions[0].answer('one line', 'cart:a');
  expect([await isDrawnAgain('cart:a'), await isDrawnAgain('clock')]).toEqual([false, true]);

  await touch('everything');
  await questions.at(-1)!.fail('storage-interrupted');
  expect(await isDrawnAgain('cart:a')).toBe(true);
});

test('changes during a load cost one more load, and only if the answer depends on them', async () => {
  const { open, questions, touch } = setUp();
  await open('cart');
  for (let count = 0; count < 5; count++) await touch('listing:1');
  expect(questions).toHaveLength(1);

  await questions[0].answer('first', 'listing:1');
  expect(questions).toHaveLength(2);
  await touch('listing:2');
  await questions[1].answer('second', 'listing:1');
  expect(questions).toHaveLength(2);
});

test('screens share one question, which ends with the last of them', async () => {
  const { open, questions, listeners, shown } = setUp();
  const [first, second] = [await open('cart'), await open('cart')];
  await questions[0].answer('one line', 'cart:a');

  first();
  expect(shown()).toEqual({ cart: { data: 'one line' } });
  second();
  expect([questions.length, listeners.size, shown()]).toEqual([1, 0, {}]);
});

test('an answer that comes after its screen has gone is dropped', async () => {
  const { open, questions, shown } = setUp();
  (await open('cart'))();
  await open('cart');

  await questions[1].answer('new', 'cart:a');
  await questions[0].answer('old', 'cart:a');
  expect(shown()).toEqual({ cart: { data: 'new' } });
});

test('a failed refresh keeps the answer and tries again at any change, but signing out drops it', async () => {
  const { open, questions, touch, refresh, shown } = setUp();
  await open('form');
  await questions[0].answer('typed', 'account:a');

  refresh('form');
  await settle();
  await questions[1].fail('storage-interrupted');
  expect(shown().form).toMatchObject({ data: 'typed', failure: { code: 'storage-interrupted' } });

  await touch('clock');
  await questions[2].fail('signed-out');
  expect(shown().form.data).toBeUndefined();
});

test('for Back, the last eight answers that were shown outlast their screens', async () => {
  const { open, questions, shown } = setUp({ keepForBack: true });
  for (const key of 'abcdefghbi') {
    const release = await open(key);
    await questions.at(-1).answer(key, 'catalogue');
    release();
  }
  const passed = await open('passed by', { isAhead: true });
  await questions.at(-1).answer('passed by', 'catalogue');
  passed();
  expect(Object.keys(shown()).join('')).toBe('bcdefghi');

  const failed = await open('i');
  await questions.at(-1).fail('unexpected');
  failed();
  expect(Object.keys(shown()).join('')).toBe('bcdefgh');
});

test('nothing is asked until asking is allowed', async () => {
  let isAllowed = false;
  const { open, questions, touch } = setUp({ mayAsk: () => isAllowed });
  await open('cart');
  await touch('catalogue');
  expect(questions).toHaveLength(0);

  isAllowed = true;
  await touch('everything');
  expect(questions).toHaveLength(1);
});
