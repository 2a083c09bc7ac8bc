import { choicesIn } from '../selling/variant-form';
import { compareSizes } from './variants';

test('sizes are in their natural order', () => {
  const sizes = ['XS', 's', 'S/M', 'M', 'XL', '2XL', '3XL', '8', '36', '75B', '75C', 'One size'];
  expect(sizes.toReversed().sort(compareSizes)).toEqual(sizes);
});

test.each([
  ['S, M,L;XL', ['S', 'M', 'L', 'XL']],
  ['36,38, 38,5', ['36', '38', '38,5']],
  [' , ', ['']],
])('%j are the choices %j', (text, choices) => expect(choicesIn(text)).toEqual(choices));
