/** The named fields and no others, so that a new column never reaches a client by itself. */
export function pick<Row extends object, Field extends keyof Row>(
  row: Row,
  ...fields: readonly Field[]
): Pick<Row, Field> {
  const picked = {} as Pick<Row, Field>;
  for (const field of fields) {
    if (row[field] !== undefined) picked[field] = row[field];
  }
  return picked;
}
