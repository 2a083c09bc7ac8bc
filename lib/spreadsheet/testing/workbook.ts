import { strToU8, zipSync } from 'fflate';

type Rows = (string | number)[][];

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export function zip(parts: Record<string, string>): Buffer<ArrayBuffer> {
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}

/** The files of an XLSX with these sheets, for a test to change before it zips them. */
export function workbookParts(...sheets: Rows[]): Record<string, string> {
  const strings: string[] = [];
  const cell = (value: string | number, place: string) => {
    if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
    return value && `<c r="${place}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const row = (cells: Rows[number], index: number) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${index + 1}`)).join('')}</row>`;
  const each = (xml: (number: number) => string) =>
    sheets.map((_, index) => xml(index + 1)).join('');
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${OFFICE}/${type}" Target="${target}"/>`;
  const relations = (xml: string) =>
    `<Relationships xmlns="${PACKAGE}/relationships">${xml}</Relationships>`;
  const worksheets = sheets.map((rows, index) => [
    `xl/worksheets/sheet${index + 1}.xml`,
    `<worksheet xmlns="${MAIN}"><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
  ]);

  return {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/></Types>`,
    '_rels/.rels': relations(relation('book', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${OFFICE}"><sheets>${each((n) => `<sheet name="Blad${n}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      each((n) => relation(`rId${n}`, 'worksheet', `worksheets/sheet${n}.xml`)) +
        relation('styles', 'styles', 'styles.xml') +
        relation('strings', 'sharedStrings', 'sharedStrings.xml'),
    ),
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${strings.map((text) => `<si><t>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(worksheets),
  };
}

export const workbook = (...sheets: Rows[]): Buffer<ArrayBuffer> => zip(workbookParts(...sheets));
