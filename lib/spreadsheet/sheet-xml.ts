import { strFromU8, strToU8 } from 'fflate';
import { Failure } from '@/lib/domain/failure';

/** A cell this far out would make the reader build every empty row or column on the way there. */
const DISTANT_CELL = /<c r="([A-Z]{3}\d+|[A-Z]+\d{6,})"[^>]*(?<!\/)>/;

/** A cell that is merged downwards, such as one category for many rows, holds for each of them. */
function fillMerged(xml: string): string {
  const merges = xml.matchAll(/<mergeCell ref="(([A-Z]+)\d+):\2(\d+)"/g);
  const lastRows = new Map(Array.from(merges, ([, top, , last]) => [top, Number(last)]));
  if (lastRows.size === 0) return xml;
  const above = new Map<string, { lastRow: number; rest: string }>();
  return xml.replace(
    /<c r="([A-Z]+)(\d+)"([^>]*\/>|[^>]*>.*?<\/c>)/gs,
    (cell, column: string, row: string, rest: string) => {
      const lastRow = lastRows.get(column + row);
      // Long text in the cell itself is not copied, or a small file could grow without bound.
      if (lastRow && rest.length < 500) above.set(column, { lastRow, rest });
      const top = above.get(column);
      return top && Number(row) <= top.lastRow ? `<c r="${column}${row}"${top.rest}` : cell;
    },
  );
}

/** The reader takes errors such as #N/A, and formulas without a result, for blank cells. */
function showFaults(xml: string): string {
  return xml
    .replace(/(<c [^>]*)t="e"/g, '$1t="str"')
    .replace(
      /<c (r="\w+")(?![^>]*t="str")[^>]*><f\b[^>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#N/A</v></c>',
    );
}

/** Drops what only says how far the formatting reaches, which is often the sheet's last row. */
export function tidySheet(xml: Uint8Array): Uint8Array {
  const text = strFromU8(xml);
  if (DISTANT_CELL.test(text)) throw new Failure('sheet-long');
  return strToU8(
    fillMerged(showFaults(text))
      .replace(/<dimension [^>]*\/>|<c r="[^>]*\/>/g, '')
      .replace(/<row r="[^>]*(\/>|><\/row>)/g, ''),
  );
}
