// Plain JavaScript, since the build, the server and the admin's download all read it.

/**
 * @typedef {object} HostOptions
 * @property {boolean} enforceHttps
 * @property {boolean} enableCsp
 * @property {string} basePath
 */

const STRIPE_SCRIPTS = 'https://js.stripe.com https://*.js.stripe.com';

/**
 * The policy in each page's own meta tag. It differs by page, as it holds its inline scripts' hashes.
 *
 * @param {string[]} scriptHashes SHA-256, in base64.
 * @param {boolean} usesStripe
 * @returns {string}
 */
export function pagePolicy(scriptHashes, usesStripe) {
  const hashes = scriptHashes.map((hash) => `'sha256-${hash}'`).join(' ');
  return [
    "default-src 'self'",
    `script-src 'self' ${hashes}${usesStripe ? ` ${STRIPE_SCRIPTS}` : ''}`,
    "style-src 'self' 'unsafe-inline'",
    // Sellers may link to pictures anywhere.
    "img-src 'self' blob: data: http: https:",
    `connect-src 'self'${usesStripe ? ' https://api.stripe.com' : ''}`,
    `frame-src ${usesStripe ? `${STRIPE_SCRIPTS} https://hooks.stripe.com` : "'none'"}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
}

/**
 * Sent with every response. The policy here adds what a meta tag cannot say.
 *
 * @param {Pick<HostOptions, 'enforceHttps' | 'enableCsp'>} options
 * @returns {Record<string, string>}
 */
export function securityHeaders({ enforceHttps, enableCsp }) {
  return {
    ...(enforceHttps && { 'Strict-Transport-Security': 'max-age=31536000' }),
    ...(enableCsp && {
      'Content-Security-Policy': "frame-ancestors 'none'; object-src 'none'; base-uri 'none'",
    }),
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
    'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
  };
}

/** Files in this folder have their content's hash in their name. */
export const HASHED_FOLDER = '/_next/static/';
export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';
export const ALWAYS_REVALIDATE = 'no-cache';
