// Runs at build time. The format is in docs/your-shop.md.

import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import type { Language } from '@/lib/domain/discretion/preferences';
import { oneOf } from '@/lib/domain/one-of';
import {
  DAYS_AFTER_DELIVERY,
  DAYS_AFTER_SHIPPING,
  DAYS_TO_SHIP,
} from '@/lib/domain/orders/deadlines';
import { WITHDRAWAL_DAYS } from '@/lib/domain/orders/withdrawal';
import { FEE_PERCENT } from '@/lib/i18n/format';
import { BRAND, CONTACT_EMAIL, CONTACT_PHONE, OPERATOR } from '@/lib/settings';
import { CONDITIONS, type LegalPart, type LegalText } from './legal-text';

export const LEGAL_TEXTS = ['terms', 'privacy'] as const;

const VALUES = new Map(
  Object.entries({
    brand: BRAND,
    operator: OPERATOR.name,
    organisationNumber: OPERATOR.organisationNumber,
    address: OPERATOR.address,
    email: CONTACT_EMAIL,
    phone: CONTACT_PHONE,
    fee: FEE_PERCENT,
    daysToShip: DAYS_TO_SHIP,
    daysAfterShipping: DAYS_AFTER_SHIPPING,
    daysAfterDelivery: DAYS_AFTER_DELIVERY,
    withdrawalDays: WITHDRAWAL_DAYS,
  }),
);

/** In a link's address, Markdown has encoded the braces. */
const PLACE = /(?:\{|%7B)\s*(.+?)\s*(?:\}|%7D)/g;

const markdown = new MarkdownIt({ linkify: true });

/** `file` is for the message about a mistake. */
export function parseLegalText(source: string, file: string): LegalPart[] {
  function refuse(mistake: string): never {
    throw new Error(`${file} ${mistake}.`);
  }

  function valueOf(name: string): string {
    const value =
      VALUES.get(name) ??
      refuse(`has {${name}}, but only these are filled in: ${[...VALUES.keys()].join(', ')}`);
    return markdown.utils.escapeHtml(String(value));
  }

  // Texts and the conditions between them, by turns.
  const pieces = source.split(/<!--\s*(?:if\s+(.*?)|end)\s*-->/) as (string | undefined)[];
  return pieces.flatMap((text = '', index) => {
    if (index % 2 === 1) return [];
    const [condition, isEnded] = [
      pieces[index - 1],
      index < pieces.length - 1 && !pieces[index + 1],
    ];
    const when =
      condition === undefined
        ? null
        : (oneOf(CONDITIONS, condition) ??
          refuse(`has "if ${condition}", but the conditions are: ${CONDITIONS.join(', ')}`));
    if (when && !isEnded) refuse(`has "if ${when}" without its "end"`);
    if (index > 0 && !when && !pieces[index - 3]) refuse('has an "end" without its "if"');
    if (text.includes('<!--')) refuse('has a comment that is neither "if …" nor "end"');
    const html = markdown.render(text).replace(PLACE, (_, name: string) => valueOf(name));
    if (html.includes('<h1')) refuse('has a # heading, which the page has already. Start at ##');
    return html ? [{ html, when }] : [];
  });
}

export function readLegalText(name: (typeof LEGAL_TEXTS)[number]): LegalText {
  function read(language: Language): LegalPart[] {
    const file = `lib/legal/${name}.${language}.md`;
    return parseLegalText(readFileSync(file, 'utf8'), file);
  }
  return { en: read('en'), sv: read('sv') };
}
