import { photoId } from '@/lib/domain/photos/picture';
import { auditedActions, changeSettings, newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { buy, expectFailure, newMember, PASSWORD, signInAs } from '../testing/steps';
import { accountOf } from '../testing/talk';

const PASSPHRASE = 'blå sammet 9';
const EVERY_BYTE = Uint8Array.from({ length: 70_000 }, (_, index) => index % 256);

let admin: string;
let seller: string;
beforeEach(async () => {
  [admin, seller] = await Promise.all([newAdminSession(), newMember('maker')]);
});

const backUp = async (passphrase = '') =>
  (await call(admin, 'admin.makeBackup', { passphrase })).text();
const restore = (text: string, passphrase = '') =>
  call(admin, 'admin.restoreBackup', { file: new Blob([text]), passphrase });

/** The marketplace as a plain backup has it, without the audit log, which only grows. */
async function contents() {
  const lines = (await backUp()).trim().split('\n').slice(1);
  return lines
    .map((line) => line.slice(line.indexOf(' ')))
    .filter((line) => !line.includes('"table":"auditLog"'));
}

test('backup, reset and restore give back every row and photo', async () => {
  await changeSettings(admin, { dataEncryption: false, rateLimit: '77' });
  const files = {
    full: new Blob([EVERY_BYTE], { type: 'image/webp' }),
    thumbnail: new Blob(['b'], { type: 'image/jpeg' }),
  };
  const images = await Promise.all(
    Array.from({ length: 7 }, () => call(seller, 'photos.uploadPhoto', files)),
  );
  const id = await list(seller, { images, description: 'Två rader,\nmed 👩‍❤️‍👩 och "citat".' });
  await buy(await signInAs('demo_buyer'), id);
  const before = await contents();
  const backup = await backUp(PASSPHRASE);
  expect(backup).not.toContain('maker@example.com');

  await call(admin, 'admin.resetToSampleData');
  expect(await call(null, 'catalog.getProduct', { listingId: id })).toBeNull();
  expect(
    await call(null, 'photos.getPhoto', { photoId: photoId(images[0]!)!, size: 'full' }),
  ).toBeNull();
  await newMember('latecomer');

  const shares: number[] = [];
  const input = { file: new Blob([backup]), passphrase: PASSPHRASE.normalize('NFD') };
  await call(admin, 'admin.restoreBackup', input, (share) => shares.push(share));
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  expect(await contents()).toEqual(before);
  for (const image of images) {
    const photo = (await call(null, 'photos.getPhoto', {
      photoId: photoId(image)!,
      size: 'full',
    }))!.file;
    expect(photo.type).toBe('image/webp');
    expect(Buffer.from(await photo.arrayBuffer()).equals(EVERY_BYTE)).toBe(true);
  }
  expect(await accountOf(seller)).toBeNull();
  expect(await accountOf(await signInAs('maker', PASSWORD))).toMatchObject({ username: 'maker' });
  expect(await auditedActions(admin)).toEqual(
    expect.arrayContaining(['make-backup', 'reset', 'restore-backup']),
  );
});

test('a backup needs a passphrase while encryption is on', async () => {
  await expectFailure(backUp(), 'passphrase-short');
  await expectFailure(backUp('1234567'), 'passphrase-short');
  expect(await auditedActions(admin)).toEqual([]);
});

test('a bad file or passphrase is refused by name and changes nothing', async () => {
  await changeSettings(admin, { dataEncryption: false });
  const [plain, sealed] = [await backUp(), await backUp(PASSPHRASE)];
  const lines = plain.trim().split('\n');
  await list(seller);
  const before = await contents();

  for (const text of ['', 'title,price\nBox,200', '{"version":1}'])
    await expectFailure(restore(text), 'backup-foreign');
  for (const text of [
    plain.slice(0, 40),
    plain.slice(0, -50),
    lines.slice(0, -1).join('\n'),
    [lines[0], ...lines.slice(1).reverse()].join('\n'),
    plain.replace('demo_buyer', 'demo_bayer'),
  ])
    await expectFailure(restore(text), 'backup-damaged');
  await expectFailure(restore(sealed.slice(0, -50), PASSPHRASE), 'backup-damaged');
  await expectFailure(restore(plain.replace(/"version":\d+/, '"version":999')), 'backup-newer');
  await expectFailure(restore(sealed), 'passphrase-needed');
  await expectFailure(restore(sealed, 'another phrase'), 'passphrase-wrong');

  expect(await contents()).toEqual(before);
  expect(await accountOf(seller)).toMatchObject({ username: 'maker' });
});

test.each([
  ['CRLF line ends', (text: string) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text: string) => `\uFEFF${text}`],
  ['no final line end', (text: string) => text.trimEnd()],
])('a backup saved again with %s still restores', async (_, resave) => {
  const id = await list(seller);
  const backup = await backUp(PASSPHRASE);
  await call(admin, 'admin.resetToSampleData');
  await restore(resave(backup), PASSPHRASE);
  expect(await call(null, 'catalog.getProduct', { listingId: id })).toMatchObject({ id });
});
