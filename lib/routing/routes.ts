import { BASE_PATH } from '@/lib/build-settings';
import { LIMITS } from '@/lib/domain/limits';

/** Folders whose pages have ids made at run time. Each prerenders one placeholder page. */
const RUNTIME_FOLDERS = ['products', 'sellers', 'orders', 'messages'];

export const PLACEHOLDER_ID = '_';

/** Captures the folder, the id and the query. */
export const RUNTIME_ROUTE = new RegExp(`^/(${RUNTIME_FOLDERS.join('|')})/([^/?#]+)(\\?[^#]*)?$`);

export function productPath(id: string): string {
  return `/products/${encodeURIComponent(id)}`;
}

export function sellerPath(username: string): string {
  return `/sellers/${encodeURIComponent(username)}`;
}

export function orderPath(id: string): string {
  return `/orders/${id}`;
}

export function threadPath(id: string): string {
  return `/messages/${id}`;
}

export function editListingPath(id: string): string {
  return withQuery('/sell', { listing: id });
}

export function withQuery(path: string, params: Record<string, string | null>): string {
  const present = Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]);
  return present.length > 0 ? `${path}?${new URLSearchParams(present)}` : path;
}

export function loginPath(origin: string | null): string {
  return withQuery('/auth/login', { next: origin });
}

export function withoutBasePath(pathname: string): string {
  return pathname.slice(BASE_PATH.length) || '/';
}

/** What the router must open to show `href`: the placeholder with the id in the hash, if need be. */
export function routerTarget(href: string): string {
  const [, folder, id, query = ''] = RUNTIME_ROUTE.exec(href) ?? [];
  return folder ? `/${folder}/${PLACEHOLDER_ID}#${id}${query}` : href;
}

/** The inverse of `routerTarget`, or null when the path is no placeholder. */
export function trueAddress(path: string, hash: string): string | null {
  const [, folder, id] = RUNTIME_ROUTE.exec(path) ?? [];
  return id === PLACEHOLDER_ID && hash.length > 1 ? `/${folder}/${hash.slice(1)}` : null;
}

/** The id in a run-time route's path, or undefined while the path is another one. */
export function routeId(path: string, wantedFolder: string): string | undefined {
  const [, folder, id] = RUNTIME_ROUTE.exec(path) ?? [];
  if (folder !== wantedFolder || id === undefined) return undefined;
  try {
    return decodeURIComponent(id).slice(0, LIMITS.shortText);
  } catch {
    return id.slice(0, LIMITS.shortText);
  }
}

export function drawingPath(name: string): string {
  return `${BASE_PATH}/samples/${name}.svg`;
}
