import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

/** Puts the typings loader just before every css-loader that handles CSS modules. */
function addCssModuleTypings(rules) {
  for (const rule of rules) {
    if (rule.oneOf) addCssModuleTypings(rule.oneOf);
    if (!Array.isArray(rule.use)) continue;
    const position = rule.use.findIndex(
      (entry) => /[\\/]css-loader/.test(entry.loader ?? '') && entry.options?.modules,
    );
    if (position < 0) continue;
    rule.use.splice(position, 0, {
      loader: 'css-modules-typescript-loader',
      options: { mode: process.env.CI ? 'verify' : 'emit' },
    });
  }
}

/** @returns {import('next').NextConfig} */
export default function config(phase) {
  return {
    // The dev server refuses ids made at run time when `output` is set.
    output: phase === PHASE_DEVELOPMENT_SERVER ? undefined : 'export',
    basePath: process.env.NEXT_PUBLIC_BASE_PATH ?? '',
    distDir: process.env.SAMMET_OUT_DIR,
    trailingSlash: false,
    agentRules: false,
    devIndicators: false,
    // `npm run types` does this, once.
    typescript: { ignoreBuildErrors: true },
    webpack(webpackConfig, { isServer }) {
      if (!isServer) addCssModuleTypings(webpackConfig.module.rules);
      return webpackConfig;
    },
  };
}
