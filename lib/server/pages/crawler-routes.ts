import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { Failure } from '@/lib/domain/failure';
import { MINUTE } from '@/lib/domain/time';
import {
  indexedPagesIn,
  robotsText,
  SITEMAP,
  sitemapIndexOf,
  sitemapOf,
  type Entry,
} from '@/lib/hosting/crawlers';
import { productPath, sellerPath } from '@/lib/routing/routes';
import type { Indexed } from '@/lib/storage/postgres/sitemap';
import { statusOf } from '../http/statuses';
import { Visit, type Exchange } from '../http/visit';
import { logError, type Server } from '../server';

export const CRAWLER_PATH = /^\/(?:robots\.txt|sitemap(?:-[\w-]+)?\.xml)(?:\?|$)/;

const PAGE_SIZE = 10_000;
/** The protocol's limit, which leaves a page room to grow until the pages are cut anew. */
const LONGEST_PAGE = 50_000;
const CUT_EVERY = 10 * MINUTE;
/** From one address, since all crawlers share a few places among the heavy work. */
const SITEMAPS_PER_MINUTE = 60;

const PATHS: Record<Indexed, (name: string) => string> = {
  sellers: sellerPath,
  listings: productPath,
};
const KINDS = Object.keys(PATHS) as Indexed[];

/** Only where the pages start is remembered. What is on them is read each time. */
export function crawlerRoutes(
  { setup, settings, limit, heavyWork, log }: Server,
  siteDir: string,
): Hono<{ Bindings: HttpBindings }> {
  const { store, publicUrl = '' } = setup;
  const cuts = new Map<Indexed, { at: number; starts: string[] }>();
  let exportedPages: Entry[] | undefined;

  async function startsOf(kind: Indexed): Promise<string[]> {
    const kept = cuts.get(kind);
    if (kept && Date.now() - kept.at < CUT_EVERY) return kept.starts;
    const [first, ...others] = await store.listPageStarts(kind, PAGE_SIZE);
    if (first === undefined) return [];
    // The first page also takes whatever comes before it meanwhile.
    const starts = ['', ...others];
    cuts.set(kind, { at: Date.now(), starts });
    return starts;
  }

  async function index(): Promise<string> {
    const paged = await Promise.all(
      KINDS.map(async (kind) => (await startsOf(kind)).map((_, page) => `${kind}-${page + 1}`)),
    );
    return sitemapIndexOf(
      publicUrl,
      ['pages', ...paged.flat()].map((name) => ({ path: `/sitemap-${name}.xml` })),
    );
  }

  async function page(kind: Indexed, number: number): Promise<string | null> {
    const [from, before] = (await startsOf(kind)).slice(number - 1);
    if (from === undefined) return null;
    const found = await store.listIndexed(kind, { from, before, limit: LONGEST_PAGE });
    return sitemapOf(
      publicUrl,
      found.map(({ name, changedAt }) => ({ path: PATHS[kind](name), changedAt })),
    );
  }

  async function answer(
    exchange: Exchange,
    write: () => Promise<string | null>,
  ): Promise<Response> {
    const { address } = new Visit(exchange, settings);
    limit(`sitemaps:${address}`, SITEMAPS_PER_MINUTE);
    const xml = await heavyWork('crawlers', write);
    return xml === null
      ? exchange.notFound()
      : exchange.body(xml, 200, { 'content-type': 'application/xml' });
  }

  const routes = new Hono<{ Bindings: HttpBindings }>()
    .get('/robots.txt', (exchange) => exchange.text(robotsText(publicUrl)))
    .get(SITEMAP, (exchange) => answer(exchange, index))
    .get('/sitemap-pages.xml', (exchange) =>
      answer(exchange, async () =>
        sitemapOf(publicUrl, (exportedPages ??= indexedPagesIn(siteDir))),
      ),
    );
  for (const kind of KINDS) {
    routes.get(`/:file{sitemap-${kind}-[1-9]\\d*\\.xml}`, (exchange) =>
      answer(exchange, () => page(kind, Number(/\d+/.exec(exchange.req.param('file') ?? '')))),
    );
  }
  return routes.onError((error, exchange) => {
    if (!(error instanceof Failure)) logError(log, error);
    const status = error instanceof Failure ? statusOf(error.code) : 503;
    return exchange.body(null, status, { 'retry-after': '60' });
  });
}
