import type { MiddlewareHandler } from 'hono';
import type { Server } from '../server';
import type { Exchange } from './visit';

/** `routeOf` gives one of our own names: no address, id or anything else that a client chose. */
export function logRequests(
  { log, metrics }: Server,
  routeOf: (exchange: Exchange) => string,
): MiddlewareHandler {
  return async (exchange, next) => {
    const startedAt = performance.now();
    await next();
    const ms = Math.round(performance.now() - startedAt);
    const request = { route: routeOf(exchange), status: exchange.res.status, ms };
    log.info(request);
    metrics?.count(request);
  };
}
