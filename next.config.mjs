import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';
import { tune } from './scripts/webpack-tuning.mjs';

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
    experimental: { agentUpgrade: false },
    // `npm run types` does this, once.
    typescript: { ignoreBuildErrors: true },

    webpack(webpack, { isServer, dev }) {
      if (isServer) return webpack;
      for (const { loaders, cssLoader } of findCssModuleLoaders(webpack.module.rules)) {
        loaders.splice(loaders.indexOf(cssLoader), 0, {
          loader: 'css-modules-typescript-loader',
          options: { mode: process.env.CI ? 'verify' : 'emit' },
        });
      }
      if (!dev) tune(webpack);
      return webpack;
    },
  };
}
