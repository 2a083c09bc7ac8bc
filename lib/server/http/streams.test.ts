import { PassThrough } from 'node:stream';
import { Streams } from './streams';

afterEach(() => jest.useRealTimers());

test('word of a changed catalogue reaches a hundred streams a second, and each only once', () => {
  jest.useFakeTimers();
  let announce;
  const streams = new Streams({
    store: { subscribe: (listener) => ((announce = listener), () => undefined) },
  });
  const responses = Array.from({ length: 150 }, () => new PassThrough());
  for (const response of responses)
    streams.add({ response, address: '', guestId: '', tokens: {}, holders: {} });
  const told = () =>
    responses.filter((response) => `${response.read()}`.includes('catalogue')).length;

  announce(['catalogue']);
  announce(['catalogue']);
  const bySecond = [1, 2, 3].map(() => (jest.advanceTimersByTime(1000), told()));
  expect(bySecond).toEqual([100, 50, 0]);
  streams.close();
});
