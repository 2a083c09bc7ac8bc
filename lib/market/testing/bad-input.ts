import type { Failure } from '@/lib/domain/failure';

interface Shape {
  type: string;
  wrapped?: Shape;
  entries?: Record<string, Shape>;
  item?: Shape;
}

const MARK = 'typed-by-a-client';
const LONG_TEXT = MARK.repeat(10_000);

/** What a value is turned into, and the fault that this is. */
function spoilings(value: unknown): [fault: string, spoilt: unknown][] {
  if (typeof value === 'string')
    return [
      ['mistyped', { [MARK]: 1 }],
      ['oversized', LONG_TEXT],
    ];
  if (typeof value === 'number')
    return [
      ['mistyped', MARK],
      ['oversized', 2 ** 53],
      ['negative', -1],
      ['fractional', 1.5],
    ];
  if (Array.isArray(value))
    return [
      ['mistyped', MARK],
      ['oversized', Array(100_001).fill(value[0])],
    ];
  if (typeof value === 'boolean' || value instanceof Blob) return [['mistyped', MARK]];
  return [
    ['mistyped', MARK],
    ['extra', { ...(value as object), [MARK]: MARK }],
  ];
}

const unwrap = (shape?: Shape): Shape | undefined =>
  shape?.wrapped ? unwrap(shape.wrapped) : shape;

/** A good input with one thing wrong, for every field in it at any depth. */
export function* badInputs(
  schema: unknown,
  good: unknown,
  path = '',
): Generator<[what: string, input: unknown]> {
  for (const [fault, spoilt] of spoilings(good)) yield [`${path} ${fault}`, spoilt];
  const shape = unwrap(schema as Shape);
  if (Array.isArray(good)) {
    for (const [what, item] of badInputs(shape?.item, good[0], `${path}.0`)) yield [what, [item]];
  } else if (typeof good === 'object' && !(good instanceof Blob)) {
    for (const [name, value] of Object.entries(good!)) {
      const field = shape?.entries?.[name];
      const { [name]: left, ...without } = good as Record<string, unknown>;
      if (field?.type !== 'optional') yield [`${path}.${name} missing`, without];
      for (const [what, spoilt] of badInputs(field, value, `${path}.${name}`))
        yield [what, { ...good, [name]: spoilt }];
    }
  }
}

/** Whether a failure gives back any of what `badInputs` typed. */
export const quotesInput = (failure: Failure) =>
  JSON.stringify([failure, failure.message]).includes(MARK);
