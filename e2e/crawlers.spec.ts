import { button } from './support/steps';
import { expect, test } from './support/test';

test('crawlers are led to the public pages, and kept from the rest @hosted', async ({
  request,
}) => {
  const read = async (address: string) => {
    const response = await request.get(new URL(address, 'http://any').pathname);
    expect(response.status(), address).toBe(200);
    return response.text();
  };
  async function pathsIn(sitemap: string): Promise<string[]> {
    const xml = await read(sitemap);
    const paths = [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url!).pathname);
    return xml.includes('<sitemapindex') ? (await Promise.all(paths.map(pathsIn))).flat() : paths;
  }

  const paths = await pathsIn(/^Sitemap: (.*)$/m.exec(await read('/robots.txt'))![1]!);
  expect(paths.filter((path) => !/^\/(products|sellers)\/./.test(path))).toEqual([
    '/',
    '/about',
    '/accessibility',
    '/contact',
    '/discretion',
    '/help',
    '/privacy',
    '/products',
    '/terms',
  ]);
  expect(paths).toContain('/products/1');

  const products = Array.from({ length: 15 }, (_, index) => `/products/${index + 1}`);
  const others = ['/cart', '/orders', '/orders/_', '/messages', '/admin/users', '/auth/login'];
  expect(
    products.filter((path) => !paths.includes(path)),
    'private sellers’',
  ).not.toEqual([]);
  for (const path of new Set([...paths, ...products, ...others])) {
    const html = await read(path);
    expect(/name="robots" content="noindex/.test(html), path).toBe(!paths.includes(path));
    expect(html).toContain('RTA-5042-1996-1400-1577-RTA');
  }
});

test('a home screen gets the shop’s name and icon, or neutral ones in discreet mode', async ({
  page,
}) => {
  async function installed() {
    const hrefOf = (rel: string) =>
      page.locator(`link[rel=${rel}]`).evaluate((link: HTMLLinkElement) => link.href);
    const manifest = await hrefOf('manifest');
    const { name, icons } = await (await page.request.get(manifest)).json();
    const pictures = [
      await hrefOf('apple-touch-icon'),
      ...icons.map(({ src }) => new URL(src, manifest).href),
    ];
    for (const picture of pictures)
      expect((await page.request.get(picture)).headers()['content-type']).toBe('image/png');
    return [name, ...pictures.map((picture) => new URL(picture).pathname)];
  }

  await page.goto('about');
  expect(await installed()).toEqual(['Sammet', '/icon-180.png', '/icon-192.png', '/icon-512.png']);
  await button(page, 'Discreet mode').click();
  await expect(page).toHaveTitle('Notes');
  expect(await installed()).toEqual(['Notes', '/page-180.png', '/page-192.png', '/page-512.png']);
});
