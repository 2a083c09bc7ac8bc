/** Where to go after signing in: the remembered origin, but only ever inside the site. */
export function returnPath(remembered: string | null, home = '/dashboard'): string {
  const site = 'https://site.invalid';
  if (!remembered?.startsWith('/') || !URL.canParse(remembered, site)) return home;
  const { origin, pathname, search } = new URL(remembered, site);
  return origin === site && !/^\/(\/|auth\/|admin\/login)/.test(pathname)
    ? pathname + search
    : home;
}
