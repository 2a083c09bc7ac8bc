/** What people quote for an order or a report: the last 8 characters of its id, in capitals. */
export function referenceOf(id: string): string {
  return id.slice(-8).toUpperCase();
}

/** The reference in a search: `#ab12cd34`, `Order #AB12CD34`, or a whole id. */
export function referenceIn(text: string): string {
  return referenceOf(/#\w{8}/.exec(text)?.[0] ?? text.trim());
}
