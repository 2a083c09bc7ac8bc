import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PLACEHOLDER_ID } from '@/lib/routing/routes';

export const SITEMAP = '/sitemap.xml';

export interface Entry {
  /** Percent-encoded. */
  path: string;
  changedAt?: string;
}

/** Members' pages say `noindex` themselves, which a crawler sees only if it may fetch them. */
export function robotsText(siteUrl: string): string {
  const base = new URL(siteUrl).pathname.replace(/\/$/, '');
  const rules = [
    `Allow: ${base}/api/photos/`,
    `Disallow: ${base}/api/`,
    `Disallow: ${base}/*/${PLACEHOLDER_ID}$`,
  ];
  return ['User-agent: *', ...rules, '', `Sitemap: ${siteUrl}${SITEMAP}`, ''].join('\n');
}

function toXml(root: string, element: string, siteUrl: string, entries: Entry[]): string {
  const lines = entries.map(({ path, changedAt }) => {
    const address = (siteUrl + path).replaceAll('&', '&amp;');
    return `<${element}><loc>${address}</loc>${changedAt ? `<lastmod>${changedAt}</lastmod>` : ''}</${element}>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...lines,
    `</${root}>`,
  ].join('\n');
}

export const sitemapOf = (siteUrl: string, pages: Entry[]): string =>
  toXml('urlset', 'url', siteUrl, pages);

export const sitemapIndexOf = (siteUrl: string, sitemaps: Entry[]): string =>
  toXml('sitemapindex', 'sitemap', siteUrl, sitemaps);

/** The copies for hosts that look in folders, the placeholders, and the marketplace's second address. */
const NO_PAGE_OF_ITS_OWN = new RegExp(`/(index|${PLACEHOLDER_ID})\\.html$|^marketplace\\.html$`);

/** The exported pages that do not say `noindex`. */
export function indexedPagesIn(siteDir: string): Entry[] {
  return readdirSync(siteDir, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => file.endsWith('.html') && !NO_PAGE_OF_ITS_OWN.test(file))
    .filter(
      (file) =>
        !readFileSync(path.join(siteDir, file), 'utf8').includes(
          '<meta name="robots" content="noindex',
        ),
    )
    .map((file) => ({ path: encodeURI(`/${file.replace(/(^index)?\.html$/, '')}`) }))
    .sort((a, b) => a.path.localeCompare(b.path));
}

/** For the browser-only site. A server answers with its own. */
export function writeCrawlerFiles(siteDir: string, siteUrl: string): void {
  writeFileSync(path.join(siteDir, 'robots.txt'), robotsText(siteUrl));
  writeFileSync(path.join(siteDir, SITEMAP), sitemapOf(siteUrl, indexedPagesIn(siteDir)));
}
