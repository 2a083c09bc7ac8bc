import type { FailureCode } from '@/lib/domain/failure';
import { expectFailure } from '../steps';
import type { Dice } from './dice';
import { isOnShow, type Item, type Member, type Model } from './model';

export interface Turn {
  model: Model;
  dice: Dice;
  me: Member;
  admin: string;
}

/** Undefined when there was nothing to try the command on. */
type Outcome = 'done' | 'refused' | undefined;
export type Command = (turn: Turn) => Promise<Outcome>;
export type Refusal = FailureCode | false;

/** The model says beforehand whether the command is refused, and with which code. */
export async function attempt<Result>(
  refusal: Refusal,
  command: Promise<Result>,
  record: (result: Result) => unknown,
): Promise<Outcome> {
  if (refusal) {
    await expectFailure(command, refusal);
    return 'refused';
  }
  await record(await command);
  return 'done';
}

export const typed = (price: number) => (price / 100).toFixed(2);

export function notForSale(item: Item): Refusal {
  if (!isOnShow(item)) return 'listing-not-found';
  return item.stock === 0 && 'listing-sold';
}

export const pickGoods = ({ model, dice, me }: Turn) =>
  dice.mostly(model.items, (item) => !notForSale(item) && item.seller !== me);
