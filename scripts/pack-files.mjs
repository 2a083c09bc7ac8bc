import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { PACKED_TYPES } from '../lib/hosting/file-host.mjs';

/**
 * Compresses scripts and styles once, and harder than a server has time to for each visitor.
 *
 * @param {string} dir
 */
export async function packFiles(dir) {
  const files = (await readdir(dir, { recursive: true }))
    .filter((file) => PACKED_TYPES.has(path.extname(file)))
    .map((file) => path.join(dir, file));
  await Promise.all(
    files.map(async (file) =>
      writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file))),
    ),
  );
}
