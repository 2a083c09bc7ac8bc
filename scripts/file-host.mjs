import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';

/**
 * A host as plain as the plainest CDN: files, and 404.html for everything else. No rewrites.
 *
 * @param {string} dir
 * @param {string} [basePath]
 * @returns {import('node:http').Server}
 */
export function createFileHost(dir, basePath = '') {
  /** @param {import('node:http').ServerResponse} response */
  function sendNotFound(response) {
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(readFileSync(path.join(dir, '404.html')));
  }

  const sendFile = sirv(dir, { dev: true, etag: true });

  return createServer((request, response) => {
    const url = request.url ?? '/';
    if (!url.startsWith(basePath)) return sendNotFound(response);
    request.url = url.slice(basePath.length).replace(/^\/?/, '/');
    sendFile(request, response, () => sendNotFound(response));
  });
}
