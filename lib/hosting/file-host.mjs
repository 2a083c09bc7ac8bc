import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import compression from 'compression';
import send from 'send';
import { ALWAYS_REVALIDATE, CACHE_FOR_EVER, HASHED_FOLDER, securityHeaders } from './policy.mjs';

/**
 * @typedef {import('node:http').IncomingMessage} Request
 * @typedef {import('node:http').ServerResponse} Response
 */

/** What a build may have packed beforehand, as `{file}.br`. */
export const PACKED_TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
]);

/** @param {Request} request */
const takesBrotli = ({ headers }) =>
  !headers.range && String(headers['accept-encoding']).split(/,\s*/).includes('br');

/**
 * A host as plain as the plainest CDN: compressed files, and 404.html for everything else. No rewrites.
 *
 * @param {string} dir
 * @param {string} [basePath]
 * @returns {import('node:http').RequestListener}
 */
export function createFileHandler(dir, basePath = '') {
  // Its types are for Express, but it needs only Node's own request and response.
  const compress = /** @type {(request: Request, response: Response, next: () => void) => void} */ (
    // A range counts the file's own bytes.
    compression({
      filter: (request, response) =>
        !request.headers.range && compression.filter(request, response),
    })
  );

  /** @param {Response} response */
  function sendNotFound(response) {
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(readFileSync(path.join(dir, '404.html')));
  }

  /**
   * @param {Request} request
   * @param {Response} response
   */
  function sendFile(request, response, mayBePacked = takesBrotli(request)) {
    const [address = ''] = (request.url ?? '/').split('?');
    if (!address.startsWith(basePath)) return sendNotFound(response);
    const name = address.slice(basePath.length);
    const isPage = /\/[^/.]+$/.test(name);
    const file = isPage ? `${name}.html` : name || '/';
    const packedType = mayBePacked && PACKED_TYPES.get(path.extname(file));
    send(request, packedType ? `${file}.br` : file, { root: dir, cacheControl: false })
      .on('headers', () => {
        if (packedType) {
          response.setHeader('content-encoding', 'br');
          response.setHeader('content-type', packedType);
        }
        response.setHeader('vary', 'Accept-Encoding');
        response.setHeader(
          'cache-control',
          name.startsWith(HASHED_FOLDER) ? CACHE_FOR_EVER : ALWAYS_REVALIDATE,
        );
      })
      .on('directory', () => sendNotFound(response))
      .on('error', ({ status = 500, headers }) => {
        if (response.headersSent) response.destroy();
        else if (packedType && status === 404) sendFile(request, response, false);
        else if ([400, 403, 404].includes(status)) sendNotFound(response);
        else response.writeHead(status, headers).end();
      })
      .pipe(response);
  }

  return (request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD')
      compress(request, response, () => sendFile(request, response));
    else response.writeHead(405, { allow: 'GET, HEAD' }).end();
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
