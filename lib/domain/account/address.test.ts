import { formatPostalCode, parsePostalCode } from './address';

test.each(['11455', '114 55', 'SE-114 55', 'se 11455', 'S-114 55', ' 114\u00a055 ', '114–55'])(
  '%s is 114 55',
  (typed) => expect(formatPostalCode(parsePostalCode(typed)!)).toBe('114 55'),
);

test.each(['1145', '114555', '01455', 'DK-11455', ''])('%s is refused', (typed) =>
  expect(parsePostalCode(typed)).toBeNull(),
);
