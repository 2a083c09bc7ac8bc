import type { Server, ServerResponse } from 'node:http';
import { Server as Listener } from 'node:net';

/** How long a proxy may go on using the connections that it keeps open. */
const LAST_CALL = 500;
/** How long requests under way get to finish. */
const GRACE = 10_000;

function makeLast(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader('connection', 'close');
}

/** Gives a way to stop the server without failing a request. That resolves when all are answered. */
export function drainerOf(server: Server): () => Promise<void> {
  const underWay = new Set<ServerResponse>();
  server.prependListener('request', (_request, response: ServerResponse) => {
    if (!server.listening) makeLast(response);
    underWay.add(response.once('close', () => underWay.delete(response)));
  });

  return async () => {
    underWay.forEach(makeLast);
    // An HTTP server's own `close` drops idle connections at once, as a request may be on its way.
    const closed = new Promise((resolve) => Listener.prototype.close.call(server, resolve));
    const closeIdle = setInterval(() => server.closeIdleConnections(), LAST_CALL);
    const giveUp = setTimeout(() => server.closeAllConnections(), GRACE);
    await closed;
    clearInterval(closeIdle);
    clearTimeout(giveUp);
  };
}
