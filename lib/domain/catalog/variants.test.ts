import { withChoices, choicesIn } from '../selling/variant-form';
import { type Variant, variantLabel, compareSizes } from './variants';

test('sizes are in their natural order', () => {
  const sizes = ['XS', 's', 'S/M', 'M', 'XL', '2XL', '3XL', '8', '36', '75B', '75C', 'One size'];
  expect(sizes.toReversed().sort(compareSizes)).toEqual(sizes);
});

test.each([
  ['S, M,L;XL', ['S', 'M', 'L', 'XL']],
  ['36,38, 38,5', ['36', '38', '38,5']],
  [' , ', []],
])('%j are the choices %j', (text, choices) => expect(choicesIn(text)).toEqual(choices));

test('sizes and colours combine, whether they are given together or in turn', () => {
  const blank = [{ size: '', colour: '' }];
  const labels = (variants: Variant[]) => variants.map(variantLabel).sort();
  const all = ['M · Red', 'M · Tan', 'S · Red', 'S · Tan'];
  expect(labels(withChoices(blank, ['S', 'M', 'm'], ['Red', 'Tan']))).toEqual(all);
  expect(labels(withChoices(withChoices(blank, ['S', 'M'], []), [], ['Red', 'Tan']))).toEqual(all);
  expect(labels(withChoices(withChoices(blank, ['S'], ['Red', 'Tan']), ['M'], []))).toEqual(all);
});
