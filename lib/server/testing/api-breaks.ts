const isAmong = (some: unknown[] = [], all: unknown[] = []) =>
  some.every((each) => all.includes(each));
const isNoLower = (was = Infinity, is = Infinity) => is >= was;
const isNoHigher = (was = -Infinity, is = -Infinity) => is <= was;

/** The keywords of JSON Schema that may change, as long as they allow what they did. */
const MAY_LOOSEN = {
  required: (was, is) => isAmong(is, was),
  enum: (was, is) => !is || (was && isAmong(was, is)),
  pattern: (was, is) => !is || is === was,
  ...{ maximum: isNoLower, maxLength: isNoLower, maxItems: isNoLower },
  ...{ minimum: isNoHigher, minLength: isNoHigher, minItems: isNoHigher },
};

const NARROWING = /^(type|const|format|not|(all|any|one)Of|exclusiveM\w+|additionalProperties)$/;

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/** Where today's OpenAPI document has lost or tightened something of a released one. */
export function breaksOf(released, today, at = ''): string[] {
  if (!isObject(released) || !isObject(today)) return released === today ? [] : [at];
  return Object.keys({ ...released, ...today }).flatMap((key) => {
    const [was, is] = [released[key], today[key]];
    const isKeyword = !at.endsWith('/properties');
    if (isKeyword && key in MAY_LOOSEN) return MAY_LOOSEN[key](was, is) ? [] : [`${at}/${key}`];
    return key in released || (isKeyword && NARROWING.test(key))
      ? breaksOf(was, is, `${at}/${key}`)
      : [];
  });
}
