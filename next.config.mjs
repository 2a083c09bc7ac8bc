import { createHash } from 'node:crypto';
import path from 'node:path';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

/** Every css-loader entry that handles CSS modules, with the list of loaders it stands in. */
function findCssModuleLoaders(rules) {
  return rules.flatMap((rule) => {
    if (rule.oneOf) return findCssModuleLoaders(rule.oneOf);
    const loaders = Array.isArray(rule.use) ? rule.use : [];
    // next/font's generated CSS goes through the same loader, but is not ours to type.
    if (loaders.some((entry) => /next-font-loader/.test(entry.loader ?? ''))) return [];
    return loaders
      .filter((entry) => /[\\/]css-loader/.test(entry.loader ?? '') && entry.options?.modules)
      .map((cssLoader) => ({ loaders, cssLoader }));
  });
}

/** Class names also travel in the scripts, where long ones cost kilobytes. */
function shortClassName({ rootContext, resourcePath }, _template, name) {
  const file = path.relative(rootContext, resourcePath);
  return `_${createHash('sha256').update(file).digest('base64url').slice(0, 4)}${name}`;
}

/**
 * Left alone, webpack copies small shared modules into every layout and page that uses them, and a
 * route then downloads them several times. What the shop's layouts need goes into one file.
 */
const shellChunk = {
  name: 'shell',
  chunks: 'all',
  enforce: true,
  priority: 20,
  test: (module, { chunkGraph }) =>
    module.type.startsWith('javascript') &&
    !/node_modules[\\/](next|@swc)[\\/]/.test(module.nameForCondition() ?? 'node_modules/next/') &&
    chunkGraph
      .getModuleChunks(module)
      .some((chunk) => /^app\/(\(shop\)\/)?(layout|error|global-error)$/.test(chunk.name)),
};

/** One small stylesheet blocks the first paint less than ten tiny ones. The admin's stay apart. */
const sharedStyles = {
  name: 'styles',
  type: 'css/mini-extract',
  chunks: 'all',
  enforce: true,
  test: (module) => !/components[\\/]admin[\\/]/.test(module.nameForCondition() ?? ''),
};

/** Saves a tenth of every page's script. It runs last, as Next's own loader writes CommonJS. */
const nextAsEsModules = {
  test: /[\\/]next[\\/]dist[\\/](client|shared|lib)[\\/].*\.js$/,
  enforce: 'post',
  loader: path.join(import.meta.dirname, 'scripts/next-esm-loader.mjs'),
};

/** @returns {import('next').NextConfig} */
export default function config(phase) {
  return {
    // The dev server refuses ids made at run time when `output` is set.
    output: phase === PHASE_DEVELOPMENT_SERVER ? undefined : 'export',
    // What 404.html does on a host.
    ...(phase === PHASE_DEVELOPMENT_SERVER && {
      rewrites: async () => ({ fallback: [{ source: '/:path*', destination: '/not-found' }] }),
    }),
    basePath: process.env.NEXT_PUBLIC_BASE_PATH ?? '',
    distDir: process.env.SAMMET_OUT_DIR,
    trailingSlash: false,
    agentRules: false,
    devIndicators: false,
    experimental: {
      agentUpgrade: false,
      // Next would split `sharedStyles` up again.
      cssChunking: false,
    },
    // `npm run types` does this, once.
    typescript: { ignoreBuildErrors: true },
    webpack(webpack, { isServer, dev }) {
      for (const { loaders, cssLoader } of findCssModuleLoaders(webpack.module.rules)) {
        if (!dev) cssLoader.options.modules.getLocalIdent = shortClassName;
        if (isServer) continue;
        loaders.splice(loaders.indexOf(cssLoader), 0, {
          loader: 'css-modules-typescript-loader',
          options: { mode: process.env.CI ? 'verify' : 'emit' },
        });
      }
      if (isServer || dev) return webpack;
      Object.assign(webpack.optimization.splitChunks.cacheGroups, { shellChunk, sharedStyles });
      Object.assign(webpack.optimization, {
        moduleIds: 'size',
        chunkIds: 'size',
        mangleExports: 'size',
      });
      webpack.module.rules.push(nextAsEsModules);
      // Every browser that can show our styles has what Next would polyfill.
      webpack.resolve.alias['../build/polyfills/polyfill-module'] = false;
      return webpack;
    },
  };
}
