/** `base` with those fields of a stored value that have the same type as its own. */
export function overlay<Shape extends object>(stored: unknown, base: Shape): Shape {
  if (typeof stored !== 'object' || stored === null) return base;
  const entries = Object.entries(base).map(([name, fallback]: [string, unknown]) => {
    const value: unknown = Reflect.get(stored, name);
    return [name, typeof value === typeof fallback ? value : fallback];
  });
  return Object.fromEntries(entries) as Shape;
}
