import { Failure } from '../failure';
import { type OrderLine, unitsLeft } from './order';
import type { MoveForm } from './parcel-forms';
import { withdrawalRight } from './withdrawal';

/** A parcel's lines, divided by a withdrawal. One line may be on both sides. */
export interface ReturnLines {
  going: OrderLine[];
  staying: OrderLine[];
}

const refuse = (problem: 'withdrawal-empty' | 'refund-quantity'): Failure =>
  new Failure('invalid-input', { field: 'lines', problem });

/** Without `lines` in the form, all goes back that has not been opened. */
export function divideLines(
  lines: OrderLine[],
  { lines: chosen, openedLineIds = [] }: MoveForm,
  newId: () => string,
): ReturnLines {
  if (chosen?.some(({ lineId }) => !lines.some(({ id }) => id === lineId)))
    throw new Failure('parcel-moved-on');
  const divided: ReturnLines = { going: [], staying: [] };
  for (const given of lines) {
    const isOpened = openedLineIds.includes(given.id) && withdrawalRight(given) === 'while-sealed';
    const line = isOpened ? { ...given, isOpened } : given;
    const asked = chosen?.find(({ lineId }) => lineId === line.id)?.quantity ?? 0;
    if (asked > unitsLeft(line)) throw refuse('refund-quantity');
    const units = withdrawalRight(line) === 'none' ? 0 : chosen ? asked : unitsLeft(line);

    if (units === 0) divided.staying.push(line);
    else if (units === unitsLeft(line)) divided.going.push(line);
    else {
      divided.staying.push({ ...line, quantity: line.quantity - units });
      divided.going.push({ ...line, id: newId(), quantity: units, refundedQuantity: 0 });
    }
  }
  if (divided.staying.every((line) => unitsLeft(line) === 0) && divided.going.length > 0)
    return { going: lines, staying: [] };
  if (divided.going.length > 0) return divided;
  const isAllOpened = divided.staying.every((line) => line.isOpened || unitsLeft(line) === 0);
  throw isAllOpened ? new Failure('all-opened') : refuse('withdrawal-empty');
}
