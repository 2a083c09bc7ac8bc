import path from 'node:path';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';
import { tune } from './scripts/webpack-tuning.mjs';

/** Next inlines only those that are set, and ships a stand-in for `process` to look up the rest. */
const BUILD_SETTINGS = [
  'BASE_PATH',
  'STRIPE_PUBLISHABLE_KEY',
  'SIMULATED_LATENCY',
  'ADMIN_USERNAME',
  'ADMIN_PASSWORD_HASH',
].map((name) => `NEXT_PUBLIC_${name}`);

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
export default function nextConfig(phase) {
  // `next dev` shows the hosted screens, and passes their calls on, if it is given a server.
  const server = phase === PHASE_DEVELOPMENT_SERVER && process.env.SAMMET_SERVER;
  const isHosted = Boolean(server || process.env.NEXT_PUBLIC_HOSTED);
  const toServer = server ? [{ source: '/api/:path*', destination: `${server}/api/:path*` }] : [];

  return {
    env: {
      ...Object.fromEntries(BUILD_SETTINGS.map((name) => [name, process.env[name] ?? ''])),
      NEXT_PUBLIC_HOSTED: isHosted ? '1' : '0',
    },
    // The dev server refuses ids made at run time when `output` is set.
    output: phase === PHASE_DEVELOPMENT_SERVER ? undefined : 'export',
    // What 404.html does on a host.
    ...(phase === PHASE_DEVELOPMENT_SERVER && {
      rewrites: async () => ({
        beforeFiles: toServer,
        fallback: [{ source: '/:path*', destination: '/not-found' }],
      }),
    }),
    basePath: process.env.NEXT_PUBLIC_BASE_PATH ?? '',
    distDir: process.env.SAMMET_OUT_DIR,
    trailingSlash: false,
    agentRules: false,
    devIndicators: false,
    experimental: { agentUpgrade: false, cssChunking: false },
    // An export has no server, so no time is spent on finding the files that one would need.
    outputFileTracingExcludes: { '*': ['**/*'] },
    // `npm run types` does this, once.
    typescript: { ignoreBuildErrors: true },

    webpack(config, { isServer, dev, webpack }) {
      // Cached code would keep the short names of an earlier build, and break the site. Writing the
      // cache also takes longer than reading it saves.
      if (!dev) config.cache = false;

      const client = path.join(import.meta.dirname, 'lib/client');
      if (isHosted) {
        config.resolve.alias[path.join(client, 'browser-transport')] = path.join(
          client,
          'http-transport',
        );
        // Both modes keep their cache in one folder, and webpack would not see the difference.
        if (config.cache) config.cache.name = `${config.name}-${config.mode}-hosted`;
      }

      if (isServer) return config;
      for (const { loaders, cssLoader } of findCssModuleLoaders(config.module.rules)) {
        loaders.splice(loaders.indexOf(cssLoader), 0, {
          loader: 'css-modules-typescript-loader',
          options: { mode: process.env.CI ? 'verify' : 'emit' },
        });
      }
      if (!dev) tune(config, webpack);
      return config;
    },
  };
}
