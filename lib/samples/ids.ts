export const SAMPLE_ID_PREFIX = '5a111e00-0000-4000-8000-';

/** A UUID that is the same on every device, and tells one `kind` of sample row from another. */
export function sampleId(kind: number, number: number): string {
  const tail = (Math.imul(kind * 1000 + number, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');
  return `${SAMPLE_ID_PREFIX}${String(kind).padStart(4, '0')}${tail}`;
}
