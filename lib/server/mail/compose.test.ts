import { LANGUAGES } from '@/lib/domain/discretion/preferences';
import { LETTER_TOPICS, type LetterKind } from '@/lib/domain/mail/letter';
import { ore } from '@/lib/domain/money';
import { BRAND } from '@/lib/settings';
import { compose } from './compose';

const write = (kind: LetterKind, language: 'en' | 'sv', more = {}) =>
  compose(
    {
      id: 'a',
      address: 'a@example.com',
      language,
      code: '012345',
      answer: 'Thank you for writing.',
      letter: { kind, at: '2027-06-30T22:30:00Z', ...more },
    },
    'https://shop.example:8443',
  );

test.each(Object.keys(LETTER_TOPICS) as LetterKind[])(
  '%s is neutral, whole, and in both languages',
  async (kind) => {
    const about = { orderId: 'order-abcdef12', amount: ore(129950) };
    const [english, swedish] = await Promise.all(
      LANGUAGES.map((language) => write(kind, language, about)),
    );
    expect(swedish!.subject).not.toBe(english!.subject);
    for (const { subject, text, html } of [english!, swedish!]) {
      expect(subject).not.toMatch(new RegExp(`${BRAND}|shop\\.example|012345`, 'i'));
      expect(text + html).not.toMatch(/undefined|<img|src=|url\(/);
      expect(html).toContain(text.slice(0, 12));
    }
  },
);

test('the code is the only run of six digits in its mail', async () => {
  const { subject, text, html } = await write('code', 'sv');
  expect(`${subject} ${text} ${html}`.match(/\d{6,}/g)).toEqual(['012345', '012345']);
});

test('a withdrawal’s receipt has the order and the Swedish time', async () => {
  expect((await write('withdrawal', 'en', { orderId: 'order-abcdef12' })).text).toContain(
    '#ABCDEF12 was received on 2027-07-01 00:30',
  );
});
