import { cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';

const SOURCE = [
  'app',
  'components',
  'stores',
  'lib',
  'public',
  'scripts',
  'next.config.mjs',
  'package.json',
  'tsconfig.json',
];

/** @param {string} dir */
export function linkPackages(dir) {
  symlinkSync(path.resolve('node_modules'), path.join(dir, 'node_modules'), 'junction');
}

/**
 * A copy of the project that can be built without touching this one's build.
 *
 * @param {string} dir
 */
export function copySource(dir) {
  for (const entry of SOURCE) cpSync(entry, path.join(dir, entry), { recursive: true });
  linkPackages(dir);
}
