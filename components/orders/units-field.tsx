import type { ReactNode } from 'react';
import { SelectField } from '@/components/ui/forms/field';
import { type OrderLine, unitsLeft } from '@/lib/domain/orders/order';

const quantityField = (lineId: string): string => `quantity-${lineId}`;

/** A choice from none to all of a line's units that are left. */
export function UnitsField({ line, label }: { line: OrderLine; label: string }): ReactNode {
  const options = Array.from({ length: unitsLeft(line) + 1 }, (_, units): [string, string] => [
    String(units),
    String(units),
  ]);
  return <SelectField name={quantityField(line.id)} label={label} options={options} />;
}

export function unitsForm(
  lines: OrderLine[],
  unitsOf: (line: OrderLine) => number,
): Record<string, string> {
  return Object.fromEntries(lines.map((line) => [quantityField(line.id), String(unitsOf(line))]));
}

export function chosenUnits(
  lines: OrderLine[],
  form: object,
): { lineId: string; quantity: number }[] {
  return lines.map(({ id }) => ({
    lineId: id,
    quantity: Number(Reflect.get(form, quantityField(id))),
  }));
}
