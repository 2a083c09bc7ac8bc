import { existsSync, readFileSync } from 'node:fs';

/**
 * Gives webpack the ES module that Next publishes beside each of its CommonJS files, so that what
 * is unused can be dropped. An alias would not do: the server names client modules by their path.
 *
 * @this {{ resourcePath: string }}
 * @param {string} commonJs
 */
export default function nextEsmLoader(commonJs) {
  const twin = this.resourcePath.replace(/(?<=[\\/]next[\\/]dist)(?=[\\/])/, '/esm');
  return existsSync(twin) ? readFileSync(twin, 'utf8') : commonJs;
}
