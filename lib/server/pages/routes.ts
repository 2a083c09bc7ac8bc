import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { FIRST_ROW } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { ALWAYS_REVALIDATE } from '@/lib/hosting/policy.mjs';
import { productTexts } from '@/lib/i18n/en/product';
import { sellerTexts } from '@/lib/i18n/en/seller';
import type { AnswerOf, InputOf, QueryName } from '@/lib/market/areas';
import { perform } from '@/lib/market/perform';
import { PLACEHOLDER_ID, routeId, RUNTIME_ROUTE } from '@/lib/routing/routes';
import { logRequests } from '../http/request-log';
import { statusOf } from '../http/statuses';
import { Visit, type Exchange } from '../http/visit';
import { logError, type Server } from '../server';
import { CRAWLER_PATH, crawlerRoutes } from './crawler-routes';
import { fill, type Filling } from './fill';
import { summariseProduct, summariseSeller } from './summaries';

type Ask = <Name extends QueryName>(name: Name, input: InputOf<Name>) => Promise<AnswerOf<Name>>;

/** Null when there is no such page for a guest. */
type Find = (ask: Ask, id: string) => Promise<Filling | null>;

/** The placeholders, and the files that the router fetches beside them, go out as they are. */
export function isFilledPage({ method, url = '' }: IncomingMessage): boolean {
  if (method !== 'GET' && method !== 'HEAD') return false;
  if (['/', '/products'].includes(url) || CRAWLER_PATH.test(url)) return true;
  const id = RUNTIME_ROUTE.exec(url)?.[2];
  return id !== undefined && id !== PLACEHOLDER_ID && !/\.(txt|html)$/.test(id);
}

/** The exported pages that get their first data. It is a guest's, so nothing private is in any HTML. */
export function createPages(server: Server, siteDir: string): Hono<{ Bindings: HttpBindings }> {
  const { setup, settings, limit, log } = server;
  const { publicUrl = '' } = setup;
  const pages = new Hono<{ Bindings: HttpBindings }>().use(
    logRequests(server, ({ req }) => (CRAWLER_PATH.test(req.path) ? 'crawlers' : 'page')),
    compress(),
  );

  async function look(exchange: Exchange, find: Find): Promise<[Filling, ContentfulStatusCode]> {
    const visit = new Visit(exchange, settings);
    const ask: Ask = async (name, input) =>
      (await perform(setup, { name, input, caller: visit.caller(null) })).answer as never;
    const { pathname } = new URL(exchange.req.url);
    try {
      limit(`address:${visit.address}`, settings.SAMMET_REQUESTS_PER_ADDRESS);
      const filling = await find(ask, routeId(pathname, pathname.split('/')[1] ?? '') ?? '');
      return filling ? [filling, 200] : [{}, 404];
    } catch (error) {
      // The page still comes, and says what is wrong once it has asked for itself.
      if (error instanceof Failure)
        return [{}, error.code === 'invalid-input' ? 404 : statusOf(error.code)];
      logError(log, error);
      return [{}, 503];
    }
  }

  function route(address: string, file: string, find: Find, titleIfGone?: string): void {
    pages.get(address, async (exchange) => {
      const [filling, status] = await look(exchange, find);
      const page = await readFile(path.join(siteDir, `${file}.html`), 'utf8');
      const headers = { 'cache-control': ALWAYS_REVALIDATE, vary: 'Accept-Encoding' };
      const filled = fill(page, status === 404 ? { title: titleIfGone } : filling);
      return exchange.html(filled, status, headers);
    });
  }

  const findProduct: Find = async (ask, listingId) => {
    const product = await ask('catalog.getProduct', { listingId });
    if (!product) return null;
    const seller = await ask('catalog.getSellerProfile', { username: product.seller.username });
    const summary = summariseProduct(publicUrl, product, seller?.isIndexed ?? false);
    return { data: { product }, pictures: [product.image], summary };
  };

  const findSeller: Find = async (ask, username) => {
    const seller = await ask('catalog.getSellerProfile', { username });
    if (!seller) return null;
    const catalog = await ask('catalog.listProducts', { sellerId: seller.id, page: 1 });
    return { data: { seller, catalog }, summary: summariseSeller(publicUrl, seller) };
  };

  route('/', 'index', async (ask) => ({
    data: { arrivals: await ask('catalog.listArrivals', {}) },
  }));

  route('/products', 'products', async (ask) => {
    const catalog = await ask('catalog.listProducts', { page: 1 });
    return {
      data: { catalog },
      pictures: catalog.items.slice(0, FIRST_ROW).map(({ image }) => image),
    };
  });

  route('/products/:id', `products/${PLACEHOLDER_ID}`, findProduct, productTexts.en.notFound.title);
  route(
    '/sellers/:username',
    `sellers/${PLACEHOLDER_ID}`,
    findSeller,
    sellerTexts.en.notFound.title,
  );

  // Whether such a page exists is the member's own business.
  for (const folder of ['orders', 'messages'])
    route(`/${folder}/:id`, `${folder}/${PLACEHOLDER_ID}`, async () => ({}));

  return pages.route('/', crawlerRoutes(server, siteDir));
}
