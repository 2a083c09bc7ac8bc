import type { ListingContent } from '@/lib/domain/catalog/listing';
import type { SampleUsername } from './people';

type AlwaysGiven = 'title' | 'description' | 'category' | 'condition' | 'stock';

export interface SampleProduct
  extends
    Pick<ListingContent, AlwaysGiven>,
    Partial<Pick<ListingContent, 'brand' | 'size' | 'material' | 'sealed'>> {
  seller: SampleUsername;
  sek: number;
  /** Files in public/samples. */
  drawings: string[];
  daysListed: number;
  views: number;
}

/** Products 1 to 15, in order. */
export const SAMPLE_PRODUCTS: SampleProduct[] = [
  {
    title: 'Plum pebble massager',
    description:
      'A palm-sized massager in soft-touch silicone, with six quiet settings and a brass button. Waterproof and rechargeable. Factory sealed, with a linen pouch.',
    category: 'toys-accessories',
    condition: 'new',
    sek: 1299,
    stock: 8,
    brand: 'Plommon',
    material: 'Silicone',
    sealed: true,
    seller: 'plommon',
    drawings: ['pebble-massager', 'pebble-massager-2'],
    daysListed: 12,
    views: 412,
  },
  {
    title: 'Emerald silk kimono robe',
    description:
      'A full-length robe in heavy mulberry silk, with wide sleeves, French seams and a long sash. Sewn in small runs in Göteborg. Wash by hand in cool water.',
    category: 'clothing-lingerie',
    condition: 'new',
    sek: 2499,
    stock: 4,
    brand: 'Ateljé Siden',
    size: 'M',
    material: 'Mulberry silk',
    seller: 'atelje_siden',
    drawings: ['silk-robe', 'silk-robe-2'],
    daysListed: 26,
    views: 538,
  },
  {
    title: 'Almond massage oil',
    description:
      'Cold-pressed sweet almond oil with a trace of sandalwood, 100 ml in amber glass with a dropper. A mild massageolja that absorbs slowly. Not for use with latex.',
    category: 'wellness-selfcare',
    condition: 'new',
    sek: 299,
    stock: 24,
    brand: 'Nordlys',
    size: '100 ml',
    sealed: true,
    seller: 'nordlys',
    drawings: ['massage-oil', 'massage-oil-2'],
    daysListed: 41,
    views: 367,
  },
  {
    title: 'Lithograph in an oak frame',
    description:
      'An abstract study of two forms at rest, printed from stone on cotton paper. Numbered from an edition of forty and framed in solid oak behind museum glass.',
    category: 'art-collectibles',
    condition: 'like-new',
    sek: 3200,
    stock: 3,
    size: '40 × 50 cm',
    material: 'Cotton paper, oak',
    seller: 'galleri_ek',
    drawings: ['lithograph', 'lithograph-2'],
    daysListed: 58,
    views: 221,
  },
  {
    title: 'Love poems in three volumes',
    description:
      'Four centuries of love poetry, clothbound with gilt spines. The sets come from a closed bookshop: lightly sunned along the top, clean and tight inside.',
    category: 'books-media',
    condition: 'used-good',
    sek: 649,
    stock: 3,
    material: 'Cloth binding',
    seller: 'bokhyllan',
    drawings: ['poetry-books', 'poetry-books-2'],
    daysListed: 77,
    views: 154,
  },
  {
    title: 'Cedar massage candle',
    description:
      'Soy wax and shea butter that melt at a low heat into a warm oil for the skin. Scented with cedar and black pepper. Burns for about thirty hours.',
    category: 'wellness-selfcare',
    condition: 'new',
    sek: 449,
    stock: 12,
    size: '180 g',
    material: 'Soy wax',
    seller: 'demo_seller',
    drawings: ['candle'],
    daysListed: 372,
    views: 689,
  },
  {
    title: 'Cognac leather cuffs',
    description:
      'A pair of padded cuffs in vegetable-tanned leather, stitched by hand, with solid brass buckles and a quick-release chain. The leather darkens with age.',
    category: 'toys-accessories',
    condition: 'new',
    sek: 899,
    stock: 5,
    size: 'One size',
    material: 'Leather, brass',
    seller: 'sadelmakaren',
    drawings: ['leather-cuffs'],
    daysListed: 373,
    views: 476,
  },
  {
    title: 'Champagne silk slip',
    description:
      'A bias-cut slip with a lace edge and adjustable straps. Display pieces from a boutique, never worn, freshly cleaned and folded in tissue paper.',
    category: 'clothing-lingerie',
    condition: 'like-new',
    sek: 1150,
    stock: 3,
    brand: 'Ateljé Siden',
    size: 'S',
    material: 'Silk, lace',
    seller: 'vintagevind',
    drawings: ['silk-slip', 'silk-slip-2'],
    daysListed: 374,
    views: 594,
  },
  {
    title: 'Conversation cards for two',
    description:
      'A hundred questions in three depths, from playful to close, printed on linen-finish card in English and Swedish. Comes in a sturdy box with a plain lid.',
    category: 'books-media',
    condition: 'new',
    sek: 349,
    stock: 15,
    sealed: true,
    seller: 'demo_seller',
    drawings: ['card-deck', 'card-deck-2'],
    daysListed: 375,
    views: 733,
  },
  {
    title: 'Ivory and brass wand',
    description:
      'A cordless wand massager with a flexible neck, a silicone head and a deep, low rumble. Runs for two hours on one charge. Factory sealed in a plain case.',
    category: 'toys-accessories',
    condition: 'new',
    sek: 1899,
    stock: 6,
    brand: 'Plommon',
    material: 'Silicone, brass',
    sealed: true,
    seller: 'plommon',
    drawings: ['wand-massager', 'wand-massager-2'],
    daysListed: 376,
    views: 821,
  },
  {
    title: 'Rose bath salts',
    description:
      'Pink mineral salt with dried rose petals and a little jojoba oil, in a glass jar with a birch scoop. Enough for about ten long baths.',
    category: 'wellness-selfcare',
    condition: 'new',
    sek: 329,
    stock: 18,
    size: '600 g',
    sealed: true,
    seller: 'kvallsro',
    drawings: ['bath-salts'],
    daysListed: 377,
    views: 298,
  },
  {
    title: 'Midnight silk eye mask',
    description:
      'A softly padded mask in midnight-blue silk that shuts out all light, even in a northern June. The covered band adjusts and leaves no mark in the hair.',
    category: 'clothing-lingerie',
    condition: 'new',
    sek: 399,
    stock: 10,
    size: 'One size',
    material: 'Mulberry silk',
    seller: 'midnattssol',
    drawings: ['eye-mask'],
    daysListed: 378,
    views: 445,
  },
  {
    title: 'Entwined, bronze sculpture',
    description:
      'Two abstract forms turning around each other, cast in bronze and set on a marble base. One of a kind, from the 1970s, with a deep and even patina.',
    category: 'art-collectibles',
    condition: 'used-good',
    sek: 5999,
    stock: 1,
    size: '34 cm',
    material: 'Bronze, marble',
    seller: 'galleri_ek',
    drawings: ['sculpture', 'sculpture-2'],
    daysListed: 379,
    views: 312,
  },
  {
    title: 'Curved stoneware vase',
    description:
      'Thrown by hand on Gotland, with a soft waist and a matte glaze. One of a kind. A small chip under the foot does not show when it stands.',
    category: 'art-collectibles',
    condition: 'used-fair',
    sek: 780,
    stock: 1,
    size: '28 cm',
    material: 'Stoneware',
    seller: 'lera_och_eld',
    drawings: ['vase'],
    daysListed: 380,
    views: 187,
  },
  {
    title: 'Oxblood leather journal',
    description:
      'A hand-bound journal with two hundred blank, cream pages, a silk ribbon and a brass pen. Bought as a gift and never written in.',
    category: 'books-media',
    condition: 'like-new',
    sek: 520,
    stock: 0,
    size: 'A5',
    material: 'Leather',
    seller: 'bokhyllan',
    drawings: ['journal'],
    daysListed: 381,
    views: 263,
  },
];
