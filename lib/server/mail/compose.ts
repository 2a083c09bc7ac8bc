import { html } from 'hono/html';
import type { Envelope, Letter, LetterKind } from '@/lib/domain/mail/letter';
import { formatMoney } from '@/lib/domain/money';
import { referenceOf } from '@/lib/domain/reference';
import { englishLetters } from '@/lib/i18n/letters/en';
import { swedishLetters } from '@/lib/i18n/letters/sv';
import { orderPath } from '@/lib/routing/routes';

export const LETTER_TEXTS = { en: englishLetters, sv: swedishLetters };

const TIME = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'Europe/Stockholm',
  dateStyle: 'short',
  timeStyle: 'short',
});

/** Any other letter about an order leads to that order. */
const PAGES: Partial<Record<LetterKind, string>> = {
  sale: '/sales',
  'sale-stopped': '/sales',
  'sale-withdrawn': '/sales?tab=returns',
  'sale-problem': '/sales?tab=problems',
  'sale-refunded': '/sales',
  chargeback: '/sales',
  'ship-reminder': '/sales',
  payout: '/payouts',
  'payout-waiting': '/payouts',
  moderation: '/notifications',
  unread: '/messages',
};

const pageOf = ({ kind, orderId }: Letter): string | undefined =>
  PAGES[kind] ?? (orderId && orderPath(orderId));

export interface Composed {
  subject: string;
  text: string;
  html: string;
  unsubscribeUrl?: string;
}

export async function compose(
  { letter, language, code = '', answer = '', isTest, unsubscribe }: Envelope,
  publicUrl: string,
): Promise<Composed> {
  const t = LETTER_TEXTS[language];
  const [subject, ...paragraphs] = t.letters[letter.kind]({
    code,
    answer,
    report: referenceOf(letter.reportId ?? ''),
    site: new URL(publicUrl).hostname,
    order: referenceOf(letter.orderId ?? ''),
    amount: letter.amount ? formatMoney(letter.amount) : '',
    time: TIME.format(new Date(letter.at)),
  });
  if (isTest) paragraphs.push(t.isTest);

  const page = pageOf(letter);
  const unsubscribeUrl =
    unsubscribe &&
    `${publicUrl}/api/unsubscribe/${unsubscribe.accountId}/${unsubscribe.key}/${unsubscribe.topic}?language=${language}`;
  const links = [
    { label: t.open, url: page && publicUrl + page },
    { label: t.unsubscribe.action, url: unsubscribeUrl },
  ].filter(({ url }) => url);

  const body = await html`<!doctype html>
    <html lang="${language}">
      <body style="font: 16px/1.5 sans-serif">
        ${paragraphs.map((words) => html`<p>${words === code ? html`<b>${code}</b>` : words}</p>`)}
        ${links.map(({ label, url }) => html`<p><a href="${url}">${label}</a></p>`)}
      </body>
    </html>`;
  return {
    ...{ subject, unsubscribeUrl, html: String(body) },
    text: [...paragraphs, ...links.map(({ label, url }) => `${label}: ${url}`)].join('\n\n'),
  };
}
