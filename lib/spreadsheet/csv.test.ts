import { toCsv } from './csv';
import { readSheet } from './read-sheet';

const textOf = async (file: Blob) => Buffer.from(await file.arrayBuffer()).toString();

test('writes a byte order mark, semicolons and CRLF, and quotes what needs it', async () => {
  expect(
    await textOf(
      toCsv([
        ['särk', '249,50'],
        ['a;"b"', 'c\nd'],
      ]),
    ),
  ).toBe('\ufeffsärk;"249,50"\r\n"a;""b""";"c\nd"\r\n');
});

test.each(['=1+1', '+46', '-5 %', '@home', "'=1", "'\tx"])(
  '%j stays text and comes back the same',
  async (cell) => {
    const file = toCsv([
      ['title', 'price'],
      [cell, '10'],
    ]);
    expect((await textOf(file)).replaceAll('"', '')).toContain(`\r\n'${cell};10`);
    expect((await readSheet(file)).rows[0]!.cells).toEqual([cell, '10']);
  },
);
