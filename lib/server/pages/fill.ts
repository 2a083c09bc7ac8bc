import { html, raw } from 'hono/html';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { commonTexts } from '@/lib/i18n/en/common';
import {
  FIRST_DATA_ID,
  FIRST_PAGE_MARK,
  FIRST_PICTURES_ID,
  firstPictureVariable,
  type FirstData,
} from '@/lib/protocol/first-data';
import { ownPath } from './own-path';
import type { Summary } from './summaries';

/** What a server adds to an exported page. */
export interface Filling {
  data?: FirstData;
  /** Those in view on arrival, in order. */
  pictures?: (PictureRef | null)[];
  summary?: Summary;
  /** For a page without a summary. */
  title?: string;
}

type Html = ReturnType<typeof html>;

const mark = raw(FIRST_PAGE_MARK);

/** Without a `<`, no text can end the element that it stands in. */
const asJson = (value: unknown): Html => raw(JSON.stringify(value).replaceAll('<', '\\u003c'));

/** Backgrounds, so that nothing is fetched behind the age gate. Past it, the head script preloads them. */
function pictureStyle(pictures: (PictureRef | null)[]): Html {
  const variables = pictures.flatMap((picture, index) => {
    const path = ownPath(picture, 'thumbnail');
    return path ? `${firstPictureVariable(index)}:url("${path}")` : [];
  });
  return raw(
    `<style id="${FIRST_PICTURES_ID}">:root:not([data-discreet]){${variables.join(';')}}</style>`,
  );
}

function summaryTags({ title, description, url, image, isIndexed, structured }: Summary): Html[] {
  const preview = Object.entries({ title, description, url, image }).filter(([, value]) => value);
  return [
    html`<meta ${mark} name="description" content="${description}" />`,
    html`<link ${mark} rel="canonical" href="${url}" />`,
    ...(isIndexed ? [] : [html`<meta ${mark} name="robots" content="noindex" />`]),
    ...preview.map(
      ([name, value]) => html`<meta ${mark} property="og:${name}" content="${value}" />`,
    ),
    raw(`<script ${mark} type="application/ld+json">${asJson(structured)}</script>`),
  ];
}

/** Adds no script that runs, so the page's policy holds as it was built. */
export function fill(page: string, filling: Filling): string {
  const { data, pictures, summary, title: name = summary?.title } = filling;
  const tags = [
    ...(summary ? summaryTags(summary) : []),
    data ? `<script id="${FIRST_DATA_ID}" type="application/json">${asJson(data)}</script>` : '',
  ];
  const title = name && html`<title>${commonTexts.en.documentTitle(name)}</title>`;
  const style = pictures ? pictureStyle(pictures) : '';
  return (summary ? page.replace(/<meta name="description"[^>]*>/, '') : page)
    .replace(/<script id="head-script">/, (headScript) => `${style}${headScript}`)
    .replace(/<title>.*?<\/title>/s, (exported) => [title || exported, ...tags].join(''));
}
