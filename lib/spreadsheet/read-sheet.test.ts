import { LIMITS } from '@/lib/domain/limits';
import { readSheet } from './read-sheet';
import { faultyRowsCsv } from './report';
import { findClash, guessMapping, toImportRows } from './sheet';
import { workbook, workbookParts, zip } from './testing/workbook';

type Content = string | Buffer<ArrayBuffer>;

const open = (content: Content) => readSheet(new Blob([content]));

async function rowsOf(content: Content) {
  const sheet = await open(content);
  return toImportRows(sheet, guessMapping(sheet));
}

const cellsOf = async (content: Content) => (await rowsOf(content)).map(({ cells }) => cells);

const TABLE = [
  ['Titel', 'Pris', 'Ort'],
  ['Rosa särk', '249,50', 'Malmö'],
  ['Blå påse', '1 299 kr', 'Åre'],
];
const CELLS = [
  { title: 'Rosa särk', price: '249,50', location: 'Malmö' },
  { title: 'Blå påse', price: '1 299 kr', location: 'Åre' },
];

const joined = (separator: string, newline = '\r\n', quote = '') =>
  TABLE.map((row) => row.map((cell) => quote + cell + quote).join(separator)).join(newline);

/** The bytes of å, ä, ö, Å and ” in each code page. */
const PAGES = {
  Windows: '\xe5\xe4\xf6\xc5\x94',
  Mac: '\x8c\x8a\x9a\x81\xd3',
  DOS: '\x86\x84\x94\x8f"',
};

const encode = (text: string, page: keyof typeof PAGES) =>
  Buffer.from(
    text.replace(/[åäöÅ”]/g, (letter) => PAGES[page]['åäöÅ”'.indexOf(letter)]!),
    'latin1',
  );

const SHEET = 'xl/worksheets/sheet1.xml';

function changedWorkbook(from: string | RegExp, to: string, rows: (string | number)[][] = TABLE) {
  const parts = workbookParts(rows);
  return zip({ ...parts, [SHEET]: parts[SHEET]!.replace(from, to) });
}

const OLD_TABLE = [TABLE[0]!, ['Gammal', '99', 'Lund']];

/** With a change to the workbook's list of its sheets. */
function changedBook(from: RegExp, to: string, ...sheets: string[][][]) {
  const parts = Object.entries(workbookParts(...sheets));
  return zip(Object.fromEntries(parts.map(([name, xml]) => [name, xml.replace(from, to)])));
}

describe('ordinary files', () => {
  test.each<[string, Content]>([
    ['semicolons', joined(';')],
    ['commas and quotes', joined(',', '\n', '"')],
    ['spaces before quotes', joined(', ', '\n', '"')],
    ['tabs', joined('\t')],
    ['bars', joined('|')],
    ['old Mac line ends', joined(';', '\r')],
    ['a byte order mark', `\ufeff${joined(';', '\r\n', '"')}`],
    ['a separator hint', `sep=;\r\n${joined(';')}`],
    ['Ctrl+Z at the end', `${joined(';')}\r\n\u001a`],
    ['a title and empty rows', `Lager, december;;\n;;\n${joined(';', '\n;;\n')}\n\n`],
    ['a repeated header', `${joined(';')}\nTitel;Pris;Ort`],
    ['UTF-16 LE', Buffer.from(`\ufeff${joined('\t')}`, 'utf16le')],
    ['UTF-16 BE without a mark', Buffer.from(joined('\t'), 'utf16le').swap16()],
    ['Windows-1252', encode(joined(';'), 'Windows')],
    ['Mac Roman', encode(joined(';'), 'Mac')],
    ['MS-DOS', encode(joined(';'), 'DOS')],
    ['invisible marks', joined(';').replaceAll(';', '\u202c;\u202a')],
    ['thousands of empty columns', joined(';', `${';'.repeat(16_000)}\n`)],
    ['a workbook', workbook(TABLE)],
    ['a workbook without cell addresses', changedWorkbook(/ r="\w+"/g, '')],
    ['a workbook with prefixed names', changedWorkbook(/(?<=<\/?)(?=\w)/g, 'x:')],
    [
      'a workbook with a hidden old sheet',
      changedBook(/sheetId="1"/, '$& state="hidden"', OLD_TABLE, TABLE),
    ],
    [
      'a workbook with a chart first',
      changedBook(/\/worksheet(?=" Target="worksheets\/sheet1)/, '/chartsheet', OLD_TABLE, TABLE),
    ],
    ['a workbook with notes first', workbook([['Läs mig'], ['Fyll i nästa blad']], TABLE)],
    ['a workbook with an unused template first', workbook(TABLE.slice(0, 1), TABLE)],
    [
      'a workbook formatted to its last row',
      changedWorkbook('</sheetData>', '<row r="1048576"><c r="A1048576" s="0"/></row>$&'),
    ],
  ])('reads %s', async (_, content) => {
    expect(await cellsOf(content)).toEqual(CELLS);
  });

  test('names the encoding that it took, and takes another when told', async () => {
    const file = new Blob([encode('title;price\nMalmö;10', 'Mac')]);
    expect((await open(encode(joined(';'), 'DOS'))).encoding).toBe('cp850');
    expect(await readSheet(file, { encoding: 'macroman' })).toMatchObject({
      encoding: 'macroman',
      rows: [{ cells: ['Malmö', '10'] }],
    });
  });

  test('sees an å that comes late in a long file', async () => {
    const { rows } = await open(
      `title;price\n${`${'Box '.repeat(20)};10\n`.repeat(5000)}Blå påse;10`,
    );
    expect(rows.at(-1)!.cells).toEqual(['Blå påse', '10']);
  });

  test('names the sheet that it read, and reads another when told', async () => {
    const file = new Blob([workbook(TABLE, OLD_TABLE)]);
    expect(await readSheet(file)).toMatchObject({
      sheetName: 'Blad1',
      sheetNames: ['Blad1', 'Blad2'],
    });
    expect((await readSheet(file, { sheetName: 'Blad2' })).rows).toEqual([
      { line: 2, cells: OLD_TABLE[1] },
    ]);
  });

  test('does not take a date for a number', async () => {
    const parts = workbookParts([
      ['title', 'price', 'size'],
      ['Box', 46024, 46024],
    ]);
    const styles =
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0 &quot;SEK med moms&quot;"/></numFmts><cellXfs><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>';
    const file = zip({
      ...parts,
      'xl/styles.xml': styles,
      [SHEET]: parts[SHEET]!.replace('r="C2"', '$& s="1"'),
    });
    expect(await cellsOf(file)).toEqual([{ title: 'Box', price: '46024', size: '2026-01-02' }]);
  });

  test('keeps separators, quotes and line breaks inside a quoted cell', async () => {
    expect(await cellsOf('title;description\nBox;"One; ""two"" ;\r\nthree"')).toEqual([
      { title: 'Box', description: 'One; "two" ;\nthree' },
    ]);
  });

  test('takes pasted cells whose quotes are not escaped', async () => {
    expect(await cellsOf('title\tprice\n"Rosa" särk\t10\n')).toEqual([
      { title: '"Rosa" särk', price: '10' },
    ]);
  });

  test.each([
    ['text', 'Lager\n\ntitle;price\nBox;10\n\nVase;20'],
    ['a workbook', workbook([['Lager'], [], ['title', 'price'], ['Box', 10], [], ['Vase', 20]])],
  ])('numbers the rows of %s as the spreadsheet does', async (_, content) => {
    expect((await rowsOf(content)).map(({ line }) => line)).toEqual([4, 6]);
  });

  test.each([
    ['a number as it is shown', '<c r="B2"><v>19.990000000000002</v></c>', '19.99'],
    ['inline text', '<c r="B2" t="inlineStr"><is><t><![CDATA[12]]></t></is></c>', '12'],
    ["a formula's result", '<c r="B2"><f>2*6</f><v>12</v></c>', '12'],
    ["a formula's empty result", '<c r="B2" t="str"><f>""</f><v></v></c>', ''],
    ['an error as an error', '<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
    ['a formula without a result as an error', '<c r="B2"><f>2*6</f><v/></c>', '#N/A'],
  ])('reads %s', async (_, cell, price) => {
    const file = changedWorkbook(/<c r="B2">.*?<\/c>/, cell, [
      ['title', 'price'],
      ['Box', 1],
    ]);
    expect(await cellsOf(file)).toEqual([{ title: 'Box', price }]);
  });

  test('a cell that is merged downwards holds for each of its rows', async () => {
    const merged = '<c r="B3" s="0"/>$1<mergeCells><mergeCell ref="B2:B3"/></mergeCells>';
    const rows = [
      ['title', 'category'],
      ['Box', 'art'],
      ['Vase', 0],
      ['Robe', 'clothing'],
    ];
    const cells = await cellsOf(
      changedWorkbook(/<c r="B3">.*?<\/c>(.*<\/sheetData>)/, merged, rows),
    );
    expect(cells.map(({ category }) => category)).toEqual(['art', 'art', 'clothing']);
  });

  test('joins numbered picture columns', async () => {
    const sheet = await open('title,Bild 1,Bild 2\nBox,a.jpg,b.jpg');
    expect(findClash(guessMapping(sheet))).toBeUndefined();
    expect(toImportRows(sheet, guessMapping(sheet))[0]!.cells.images).toBe('a.jpg\nb.jpg');
  });

  test('cuts a cell of megabytes, whatever it holds', async () => {
    const { rows } = await open(`title;price\n"${'""'.repeat(4e6)}";10`);
    expect(rows[0]!.cells.map(({ length }) => length)).toEqual([LIMITS.anyText, 2]);
  });

  test('takes as many rows as the limit', async () => {
    const { rows } = await open(`title;price\n${'Box;10\n'.repeat(LIMITS.sheetRows)}`);
    expect(rows).toHaveLength(LIMITS.sheetRows);
  });
});

describe('ambiguous files', () => {
  test('two columns for one field clash', async () => {
    expect(findClash(guessMapping(await open('Namn;Titel;Pris\nA;B;10')))).toBe('title');
  });

  test.each(['Pris (EUR)', 'Price $', 'Pris (öre)'])(
    '%s is not taken for kronor',
    async (header) => {
      expect(guessMapping(await open(`title;${header}\nBox;10`))).toEqual(['title', null]);
    },
  );

  test('an unquoted decimal comma shows as a cell too many', async () => {
    expect(await rowsOf('title,price\nBox,249,50')).toMatchObject([{ overflow: '50' }]);
  });

  test.each([
    ['in one row', 'Box,249,50,\nVase,249,50', ['249,50', '']],
    ['in every row', 'Box,249,50,\nVase,99,90,', ['249,50', '99,90']],
    ['before a currency', 'Box,249,50 kr,', ['249,50 kr']],
    ['among thousands', 'Box,1,299.50,', ['1,299.50']],
  ])('so does a comma %s that only pushes out a blank cell', async (_, lines, overflows) => {
    const rows = await rowsOf(`title,price,quantity\n${lines}`);
    expect(rows.map(({ overflow }) => overflow)).toEqual(overflows);
  });

  test('a split price is still one in the file of faulty rows', async () => {
    const sheet = await open('title,price,quantity\nBox,249,50,');
    const file = await faultyRowsCsv(sheet, 'Problems', [['Too many cells']]).text();
    expect(await rowsOf(file)).toMatchObject([{ overflow: '249,50' }]);
  });

  test.each([
    'title;price;quantity\nBox;249;50;\nVase;99;1',
    'title,price,quantity\nBox,249.50,3,\nVase,"99,90",1,\nRobe,99,,\nFan,,3,',
    'title,price,quantity,\nBox,249,50,',
  ])('a separator that ends a row is harmless where no price can be split: %j', async (file) => {
    expect((await rowsOf(file)).filter(({ overflow }) => overflow)).toEqual([]);
  });

  test('an open quote is named by its line', async () => {
    await expect(open('title,price\nBox,10\n"Vase,20\nRobe,30')).rejects.toMatchObject({
      code: 'sheet-open-quote',
      details: { count: 3 },
    });
  });
});

describe('refusals', () => {
  const megabytes = (count: number) => ' '.repeat(count * 2 ** 20);

  test.each<[string, string, () => Content]>([
    ['an empty file', 'sheet-empty', () => ''],
    ['separators alone', 'sheet-empty', () => '\ufeff;;\r\n;;\r\n'],
    ['an empty workbook', 'sheet-empty', () => workbook([])],
    ['a header alone', 'sheet-header-only', () => 'title;price\r\n;\r\n'],
    ['a header alone in a workbook', 'sheet-header-only', () => workbook([], TABLE.slice(0, 1))],
    ['binary data', 'sheet-foreign', () => Buffer.from([1, 2, 3, 4, 0, 0, 5])],
    ['a text document', 'sheet-foreign', () => zip({ 'word/document.xml': '<document/>' })],
    ['an XLS file', 'sheet-format', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['an ODS file', 'sheet-format', () => zip({ 'content.xml': '<document/>' })],
    ['a workbook cut short', 'sheet-damaged', () => workbook(TABLE).subarray(0, 700)],
    ['a workbook with broken XML', 'sheet-damaged', () => changedWorkbook('</row>', '</c><')],
    [
      'a workbook that unpacks to a huge size',
      'sheet-bloated',
      () => zip({ ...workbookParts(TABLE), [SHEET]: megabytes(LIMITS.unpackedMegabytes + 1) }),
    ],
    [
      'more empty rows than Excel has',
      'sheet-long',
      () => `title;price\nBox;10${'\r\n'.repeat(2e6)}`,
    ],
    ['a wide row after a stray quote', 'sheet-wide', () => `title;price\na"${';'.repeat(1e6)}`],
    ['a wide row of quoted line breaks', 'sheet-wide', () => `title;price\n${'"\n";'.repeat(1e5)}`],
    [
      'a workbook nested without end',
      'sheet-damaged',
      () => changedWorkbook('<row', `${'<a>'.repeat(50)}${'</a>'.repeat(50)}$&`),
    ],
    [
      'a workbook that repeats one long text',
      'sheet-dense',
      () => changedWorkbook(/<v>\d+</g, '<v>0<', [['x'.repeat(49_000)], ...Array(500).fill(['y'])]),
    ],
    ['a row of a million cells', 'sheet-wide', () => `title;price\n${';'.repeat(1e6)}`],
    [
      'a file past the size limit',
      'sheet-heavy',
      () => joined(';') + megabytes(LIMITS.sheetMegabytes),
    ],
    [
      'a row past the limit',
      'sheet-long',
      () => `title;price\n${'Box;10\n'.repeat(LIMITS.sheetRows + 1)}`,
    ],
  ])('%s is %s', async (_, code, make) => {
    await expect(open(make())).rejects.toMatchObject({ code });
  });

  test('a cell far out is named', async () => {
    const far = changedWorkbook(
      '</sheetData>',
      '<row r="99999"><c r="ZZ99999"><v>1</v></c></row>$&',
    );
    await expect(open(far)).rejects.toMatchObject({
      code: 'sheet-wide',
      details: { text: 'ZZ99999' },
    });
  });

  test('reading stops at the limit, and so never comes to the damage beyond it', async () => {
    const rows = 2 * LIMITS.sheetRows;
    await expect(open(`title;price\n${'Box;10\n'.repeat(rows)}"open`)).rejects.toMatchObject({
      code: 'sheet-long',
    });
    const long = Array.from({ length: rows }, (_, index) => ['Box', index]);
    await expect(
      open(changedWorkbook('</sheetData>', '</c><', [['title', 'price'], ...long])),
    ).rejects.toMatchObject({ code: 'sheet-long' });
  });

  test('a PDF is called a PDF, whatever its name', async () => {
    const file = new File(['%PDF-1.7\n1,2\n3,4'], 'stock.csv', { type: 'text/csv' });
    await expect(readSheet(file)).rejects.toMatchObject({
      code: 'sheet-foreign',
      details: { text: 'PDF' },
    });
  });
});

test('a text that is written twice in its cell is read once, and a Mac’s dates are right', async () => {
  const parts = workbookParts([
    ['title', 'size'],
    [1, 2],
  ]);
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = parts[sheet]!.replace(
    '<c r="A2"><v>1</v>',
    '<c r="A2" t="inlineStr"><v>Box</v><is><t>Box</t></is>',
  ).replace('r="B2"', 'r="B2" s="0"');
  parts['xl/styles.xml'] = '<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>';
  parts['xl/workbook.xml'] = parts['xl/workbook.xml']!.replace(
    '<sheets>',
    '<workbookPr date1904="1"/><sheets>',
  );
  expect((await readSheet(new Blob([zip(parts)]))).rows).toMatchObject([
    { cells: ['Box', '1904-01-03'] },
  ]);
});

test('without a known name, the last row is not taken for the header', async () => {
  expect(await readSheet(new Blob([workbook([['a'], ['b', 'c']])]))).toMatchObject({
    rows: [{ cells: ['b', 'c'] }],
  });
});
