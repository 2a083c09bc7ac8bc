import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';
import { ALWAYS_REVALIDATE, CACHE_FOR_EVER, HASHED_FOLDER, securityHeaders } from './policy.mjs';

/**
 * A host as plain as the plainest CDN: gzipped files, and 404.html for everything else. No rewrites.
 *
 * @param {string} dir
 * @param {string} [basePath]
 * @returns {import('node:http').RequestListener}
 */
export function createFileHandler(dir, basePath = '') {
  const compress = compression();
  const sendFile = sirv(dir, {
    dev: true,
    etag: true,
    setHeaders: (response, file) =>
      response.setHeader(
        'cache-control',
        file.startsWith(HASHED_FOLDER) ? CACHE_FOR_EVER : ALWAYS_REVALIDATE,
      ),
  });

  /** @param {import('node:http').ServerResponse} response */
  function sendNotFound(response) {
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(readFileSync(path.join(dir, '404.html')));
  }

  return (request, response) => {
    const url = request.url ?? '/';
    // No file is large enough to need ranges, and `sirv` throws at a reversed one.
    delete request.headers.range;
    compress(request, response, () => {
      if (!url.startsWith(basePath)) return sendNotFound(response);
      request.url = url.slice(basePath.length).replace(/^\/?/, '/');
      sendFile(request, response, () => sendNotFound(response));
    });
  };
}

/**
 * @param {string} dir
 * @param {string} [basePath]
 * @returns {import('node:http').Server}
 */
export function createFileHost(dir, basePath) {
  const headers = new Map(
    Object.entries(securityHeaders({ enforceHttps: false, enableCsp: true })),
  );
  const serveFile = createFileHandler(dir, basePath);
  return createServer((request, response) => serveFile(request, response.setHeaders(headers)));
}
