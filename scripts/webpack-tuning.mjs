// A lighter production build. The site works without any of this, and docs/performance.md has
// what each piece gives.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ type: string, nameForCondition(): string | null }} Module */
/** @typedef {{ chunkGraph: { getModuleChunks(module: Module): { name?: string }[] } }} Graph */
/** @typedef {{ optimization: { splitChunks: { cacheGroups: object } }, module: { rules: object[] }, plugins: object[] }} Config */
/** @typedef {{ BannerPlugin: new (options: object) => object, Compilation: { PROCESS_ASSETS_STAGE_SUMMARIZE: number } }} Webpack */

/**
 * Left alone, webpack copies small shared modules into every layout and page that uses them, and a
 * route then downloads them several times. What the shop's layouts need goes into one file.
 */
const shellChunk = {
  name: 'shell',
  chunks: 'all',
  enforce: true,
  priority: 40,
  test: (/** @type {Module} */ module, /** @type {Graph} */ { chunkGraph }) =>
    module.type.startsWith('javascript') &&
    !/node_modules[\\/](next|@swc)[\\/]/.test(module.nameForCondition() ?? 'node_modules/next/') &&
    chunkGraph
      .getModuleChunks(module)
      .some((chunk) => /^app\/(\(shop\)\/)?(layout|error|global-error)$/.test(chunk.name ?? '')),
};

/** All the styles together weigh less than the ten files that one page would need. */
const stylesChunk = { name: 'styles', type: 'css/mini-extract', chunks: 'all', enforce: true };

/**
 * Has Chromium compile a page's scripts on another thread while they arrive, rather than function
 * by function on the main one. It is added last, or the minifier would take it for a comment.
 *
 * @param {Webpack} webpack
 */
const compileHint = ({ BannerPlugin, Compilation }) =>
  new BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    entryOnly: true,
    test: /\.js$/,
    stage: Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE,
  });

/** This file is also the loader. It runs last, as Next's own loader writes CommonJS. */
const leanNext = {
  test: /[\\/]next[\\/]dist[\\/](client|shared|lib)[\\/].*\.js$/,
  enforce: 'post',
  loader: fileURLToPath(import.meta.url),
};

/**
 * Lets webpack drop the parts of Next's client that the site does not use. It gets the ES module
 * that Next publishes beside each CommonJS file, and no server actions, which an export cannot have.
 * An alias would not do: the server names client modules by their path.
 *
 * @public
 * @this {{ resourcePath: string }}
 * @param {string} commonJs
 */
export default function loadNextModule(commonJs) {
  if (path.basename(this.resourcePath) === 'server-action-reducer.js') {
    return 'export const serverActionReducer = (state) => state;';
  }
  const twin = this.resourcePath.replace(/(?<=[\\/]next[\\/]dist)(?=[\\/])/, '/esm');
  return existsSync(twin) ? readFileSync(twin, 'utf8') : commonJs;
}

/**
 * @param {Config} config
 * @param {Webpack} webpack
 */
export function tune(config, webpack) {
  // The names of modules and exports travel in the scripts.
  Object.assign(config.optimization, {
    moduleIds: 'size',
    chunkIds: 'size',
    mangleExports: 'size',
  });

  Object.assign(config.optimization.splitChunks.cacheGroups, { shellChunk, stylesChunk });
  config.plugins.push(compileHint(webpack));
  config.module.rules.push(leanNext);
}
