import * as v from 'valibot';
import { addDays, startOfStockholmDay } from '../calendar';
import { addTime, type Instant } from '../time';
import { problem, textField } from '../validation';

const isDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

export const dayField = v.optional(
  v.pipe(
    textField(problem('date-invalid')),
    v.check((text) => text === '' || isDay(text), problem('date-invalid')),
  ),
  '',
);

/** Days in Sweden, both included. A blank end is open. */
export const periodSchema = v.pipe(
  v.strictObject({ from: dayField, to: dayField }),
  v.forward(
    v.check(({ from, to }) => !to || from <= to, problem('period-reversed')),
    ['to'],
  ),
);

export type Period = v.InferOutput<typeof periodSchema>;

/** The first and the last instant of the period, in Stockholm. An empty day leaves that end open. */
export function boundsOf({ from, to }: Period): { from?: Instant; to?: Instant } {
  return {
    ...(from && { from: startOfStockholmDay(from) }),
    ...(to && { to: addTime(startOfStockholmDay(addDays(to, 1)), -1) }),
  };
}
