import { readBackupFile } from './file';

test('a header with an endless line after it is damaged, and is not read to its end', async () => {
  const header = new Blob(['{"format":"sammet-backup","version":1,"parts":1,"salt":null}\n']);
  const filler = new Blob([new Uint8Array(2 ** 23).fill(65)]);
  const file = new Blob([header, ...Array(75).fill(filler)]);
  const slice = jest.spyOn(file, 'slice');

  await expect(readBackupFile(file, '').next()).rejects.toMatchObject({ code: 'backup-damaged' });
  expect(Math.max(...slice.mock.calls.map(([, end = Infinity]) => end))).toBeLessThan(
    file.size / 3,
  );
});
