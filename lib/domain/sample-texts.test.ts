import { SAMPLE_PRODUCTS } from '@/lib/samples/products';
import { sampleInSwedish } from './sample-texts';

describe('sampleInSwedish', () => {
  it('has a twin for each text of a sample listing that is not a measure', () => {
    const texts = SAMPLE_PRODUCTS.flatMap(({ title, description, size, material }) => [
      title,
      description,
      size ?? '',
      material ?? '',
    ]).filter((text) => /[a-z]{3}/.test(text));

    expect(texts.filter((text) => !sampleInSwedish(text))).toEqual([]);
  });

  it.each(['Emerald silk kimono robe, worn once', 'emerald silk kimono robe', 'constructor', ''])(
    'has none for %j',
    (text) => {
      expect(sampleInSwedish(text)).toBeUndefined();
    },
  );
});
