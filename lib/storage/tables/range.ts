import type { Row, Table, TABLES } from './tables';

type Definition<Name extends Table> = (typeof TABLES)[Name];

type Listed<Name extends Table, Kind extends 'indexes' | 'unique'> =
  Definition<Name> extends Record<Kind, readonly (infer Index extends string)[]> ? Index : never;

export type Index<Name extends Table> = Listed<Name, 'indexes'> | Listed<Name, 'unique'>;

type Derived<Name extends Table, Field extends string> =
  Definition<Name> extends {
    derived: Record<Field, readonly [unknown, (row: never) => infer Value]>;
  }
    ? Value
    : never;

type OneOf<Value> = Value extends (infer Item)[] ? Item : NonNullable<Value>;

type ValueOf<Name extends Table, Field extends string> = OneOf<
  Field extends keyof Row<Name> ? Row<Name>[Field] : Derived<Name, Field>
>;

export type Key<Name extends Table> = Definition<Name>['key'] extends `${string},${string}`
  ? [string, string]
  : string;

/** Both ends are included. */
export interface Bounds<Value> {
  from?: Value;
  to?: Value;
}

/** Values for an index's first columns, at least one. Its last column also takes bounds. */
export type Range<Name extends Table, By extends string> = By extends `${infer First},${infer Rest}`
  ? [ValueOf<Name, First>] | [ValueOf<Name, First>, ...Range<Name, Rest>]
  : [ValueOf<Name, By> | Bounds<ValueOf<Name, By>>];

type AnyValue = string | number;

/** A range as a store takes it apart. */
export function splitRange(range: readonly unknown[]): {
  equal: AnyValue[];
  bounds: Bounds<AnyValue>;
} {
  const last = range.at(-1);
  return typeof last === 'object' && last !== null
    ? { equal: range.slice(0, -1) as AnyValue[], bounds: last }
    : { equal: range as AnyValue[], bounds: {} };
}
