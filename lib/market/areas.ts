import type * as v from 'valibot';
import { FIRST_VIEW } from './first-view';
import type { AnyCommand, AnyQuery } from './operation';

/**
 * Every operation is named `area.name`, after what its area's `operations.ts` exports. Nothing else
 * can be called. A browser fetches an area on first use, and has only `FIRST_VIEW` from the start.
 */
const AREAS = {
  session: () => import('./session/operations'),
  catalog: () => import('./catalog/operations'),
  cart: () => import('./cart/operations'),
  photos: () => import('./photos/operations'),
  notifications: () => import('./notifications/operations'),
  account: () => import('./account/operations'),
  selling: () => import('./selling/operations'),
  importing: () => import('./importing/operations'),
  orders: () => import('./orders/operations'),
  payments: () => import('./payments/operations'),
  messages: () => import('./messages/operations'),
  safety: () => import('./safety/operations'),
  support: () => import('./support/operations'),
  moderation: () => import('./moderation/operations'),
  admin: () => import('./admin/operations'),
};

type Area = keyof typeof AREAS;
type OperationsIn<Name extends Area> = Awaited<ReturnType<(typeof AREAS)[Name]>>;

export type OperationName = {
  [Name in Area]: `${Name}.${keyof OperationsIn<Name> & string}`;
}[Area];

type Operation<Name extends OperationName> = Name extends `${infer In extends Area}.${infer Own}`
  ? OperationsIn<In>[Own & keyof OperationsIn<In>]
  : never;

type NamesOfKind<Kind> = {
  [Name in OperationName]: Operation<Name> extends { kind: Kind } ? Name : never;
}[OperationName];

export type QueryName = NamesOfKind<'query'>;

export type InputOf<Name extends OperationName> =
  Operation<Name> extends { input: infer Schema extends v.GenericSchema }
    ? v.InferInput<Schema>
    : never;

export type AnswerOf<Name extends OperationName> =
  Operation<Name> extends { run(...args: never[]): Promise<infer Answer> } ? Answer : never;

const LOADERS = new Map<string, () => Promise<object>>(Object.entries(AREAS));

/** An area's operations by their whole names. Empty for an area that there is not. */
async function operationsIn(area: string): Promise<Map<string, AnyQuery | AnyCommand>> {
  const exported = Object.entries((await LOADERS.get(area)?.()) ?? {});
  return new Map(exported.map(([name, operation]) => [`${area}.${name}`, operation]));
}

const loaded = new Map<string, AnyQuery | AnyCommand>(Object.entries(FIRST_VIEW));

export async function findOperation(name: string): Promise<AnyQuery | AnyCommand | undefined> {
  if (!loaded.has(name)) {
    for (const entry of await operationsIn(name.split('.')[0] ?? '')) loaded.set(...entry);
  }
  return loaded.get(name);
}

export async function allOperations(): Promise<Map<string, AnyQuery | AnyCommand>> {
  const areas = await Promise.all(Object.keys(AREAS).map(operationsIn));
  return new Map(areas.flatMap((operations) => [...operations]));
}
