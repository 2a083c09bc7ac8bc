import { ALWAYS_REVALIDATE, CACHE_FOR_EVER, HASHED_FOLDER, securityHeaders } from './policy.mjs';

/** @typedef {import('./policy.mjs').HostOptions} HostOptions */

/** @param {HostOptions} options */
function headersFile(options) {
  const lines = Object.entries(securityHeaders(options)).map(
    ([name, value]) => `  ${name}: ${value}`,
  );
  return [
    '/*',
    ...lines,
    '',
    `${options.basePath}${HASHED_FOLDER}*`,
    `  Cache-Control: ${CACHE_FOR_EVER}`,
    '',
  ].join('\n');
}

/** @param {HostOptions} options */
function vercel(options) {
  const headers = [
    {
      source: '/(.*)',
      headers: Object.entries(securityHeaders(options)).map(([key, value]) => ({ key, value })),
    },
    {
      source: `${options.basePath}${HASHED_FOLDER}(.*)`,
      headers: [{ key: 'Cache-Control', value: CACHE_FOR_EVER }],
    },
  ];
  return `${JSON.stringify({ cleanUrls: true, trailingSlash: false, headers }, null, 2)}\n`;
}

/** @param {HostOptions} options */
function cloudFront(options) {
  const { 'Content-Security-Policy': policy, 'Strict-Transport-Security': hsts } =
    securityHeaders(options);
  const config = {
    Name: 'sammet',
    SecurityHeadersConfig: {
      ContentTypeOptions: { Override: true },
      ReferrerPolicy: { Override: true, ReferrerPolicy: 'no-referrer' },
      ...(policy && { ContentSecurityPolicy: { Override: true, ContentSecurityPolicy: policy } }),
      ...(hsts && {
        StrictTransportSecurity: {
          Override: true,
          AccessControlMaxAgeSec: Number(hsts.split('=')[1]),
        },
      }),
    },
  };
  return `${JSON.stringify(config, null, 2)}\n`;
}

/** @param {HostOptions} options */
function nginx(options) {
  const { basePath, enforceHttps } = options;
  return [
    '# Include this inside a server block whose root holds the site.',
    'gzip on;',
    'gzip_types text/css text/plain text/javascript application/javascript image/svg+xml;',
    `error_page 404 ${basePath}/404.html;`,
    ...(enforceHttps ? ['if ($scheme = http) { return 301 https://$host$request_uri; }'] : []),
    `set $sammet_cache "${ALWAYS_REVALIDATE}";`,
    `if ($uri ~ "^${basePath}${HASHED_FOLDER}") { set $sammet_cache "${CACHE_FOR_EVER}"; }`,
    'add_header Cache-Control $sammet_cache always;',
    ...Object.entries(securityHeaders(options)).map(
      ([name, value]) => `add_header ${name} "${value}" always;`,
    ),
    'location / { try_files $uri $uri.html $uri/index.html =404; }',
    '',
  ].join('\n');
}

/** Each host's configuration file, by its name. */
export const HOST_CONFIGS = {
  _headers: headersFile,
  'vercel.json': vercel,
  'cloudfront.json': cloudFront,
  'sammet.nginx.conf': nginx,
};
