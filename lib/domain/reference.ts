/** What people quote for an order or a report: the last 8 characters of its id, in capitals. */
export function referenceOf(id: string): string {
  return id.slice(-8).toUpperCase();
}
