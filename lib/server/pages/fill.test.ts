import { fill } from './fill';
import { summariseProduct } from './summaries';

const PAGE =
  '<head><script id="head-script"></script><title>Loading...</title><meta name="description" content="The site"/></head><body></body>';
const AWKWARD = `</title></script><img src=x> "quoted" $& $' <!--`;
const seller = { id: 's', username: 'selma', shopName: '', type: 'business' };
const product = {
  id: 'a b',
  title: 'Robe',
  description: 'Silk.\n\nWorn twice.',
  price: 129950,
  condition: 'like-new',
  brand: '',
  isAvailable: true,
  image: 'photo:p1',
  seller,
};

function pageOf(change = {}) {
  const shown = { ...product, ...change } as never;
  const summary = summariseProduct('https://shop.example', shown, true);
  return fill(PAGE, {
    data: { product: shown },
    pictures: [(shown as typeof product).image as never],
    summary,
  });
}

const jsonIn = (page: string, type: string) =>
  JSON.parse(new RegExp(`type="application/${type}">(.*?)</script>`, 's').exec(page)![1]!);

test('a listing’s page has its own title, description, address, picture and offer', () => {
  const page = pageOf();
  expect(page.match(/<title>.*?<\/title>/g)).toEqual(['<title>Robe · Sammet</title>']);
  expect(page.match(/name="description" content="[^"]*"/g)).toEqual([
    'name="description" content="Silk. Worn twice."',
  ]);
  expect(page).toContain('rel="canonical" href="https://shop.example/products/a%20b"');
  expect(page).toContain('"og:image" content="https://shop.example/api/photos/p1/full"');
  expect(page).toContain('--first-picture-0:url("/api/photos/p1/thumbnail")');
  expect(page).not.toContain('noindex');
  expect(jsonIn(page, 'ld\\+json').offers).toMatchObject({
    price: '1299.50',
    priceCurrency: 'SEK',
    itemCondition: 'https://schema.org/UsedCondition',
  });
});

test('users’ text stays text', () => {
  const page = pageOf({
    title: AWKWARD,
    description: AWKWARD,
    brand: AWKWARD,
    image: `photo:${AWKWARD}`,
  });
  expect(page.match(/<[/!\w]+/g)).toEqual(pageOf().match(/<[/!\w]+/g));
  expect(page).not.toContain('"quoted"');
  expect(jsonIn(page, 'json').product.title).toBe(AWKWARD);
  expect(jsonIn(page, 'ld\\+json').name).toBe(AWKWARD);
});

test('a picture on another host is neither shown early nor offered as a preview', () => {
  const { image, structured } = summariseProduct(
    '',
    {
      ...product,
      image: 'https://other.example/a.jpg',
    } as never,
    true,
  );
  expect(JSON.stringify([image, structured])).not.toContain('other.example');
  expect(pageOf({ image: 'https://other.example/a.jpg' })).not.toContain('url(');
});
