import { PLACEHOLDER_ID, RUNTIME_ROUTE } from '@/lib/routing/routes';
import { BASE_PATH } from '@/lib/settings';
import { STORAGE_KEYS } from '@/lib/storage-keys';

const json = JSON.stringify;

/**
 * Runs before the first paint. It tidies the address, and marks the document with what the
 * exported HTML cannot know, so that the styles can hide what must not flash. Until the router
 * runs, nothing else would answer Back.
 */
export const HEAD_SCRIPT = `(() => {
const mark = (name, on) => document.documentElement.toggleAttribute('data-' + name, on);
let path = location.pathname.slice(${BASE_PATH.length}).replace(/(\\/index)?\\.html$|\\/+$/, '');
let rest = location.search + location.hash;
if (path.endsWith('/${PLACEHOLDER_ID}') && location.hash) {
  path = path.slice(0, -1) + location.hash.slice(1);
  rest = '';
}
if (path) history.replaceState(history.state, '', location.origin + ${json(BASE_PATH)} + path + rest);
mark('runtime-route', ${RUNTIME_ROUTE}.test(path));
mark('has-query', location.search !== '');
addEventListener('popstate', () => document.querySelector('[data-running]') || location.reload());
try {
  const isSet = (key) => localStorage.getItem(key) === 'true';
  mark('age-verified', isSet(${json(STORAGE_KEYS.ageVerified)}));
  mark('listings-changed', isSet(${json(STORAGE_KEYS.listingsChanged)}));
} catch {}
})()`;
