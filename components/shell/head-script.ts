import { BASE_PATH } from '@/lib/build-settings';
import { PREFERS_SWEDISH } from '@/lib/domain/discretion/preferences';
import { APPLE_ICON_SIDE, appFilesOf } from '@/lib/hosting/app-files';
import { FIRST_PAGE_MARK } from '@/lib/protocol/first-data';
import { PLACEHOLDER_ID, RUNTIME_ROUTE } from '@/lib/routing/routes';
import { BRAND, DEFAULT_LANGUAGE, NEUTRAL_TITLE } from '@/lib/settings';
import { STORAGE_KEYS } from '@/lib/storage-keys';

const json = JSON.stringify;

const [own, neutral] = [appFilesOf('own'), appFilesOf('neutral')];
const ICON_LINKS = [
  ['icon', own.picture, neutral.picture],
  ['apple-touch-icon', own.icon(APPLE_ICON_SIDE), neutral.icon(APPLE_ICON_SIDE)],
  ['manifest', own.manifest, neutral.manifest],
];

/**
 * Runs before the first paint. It tidies the address, and marks the document with what the
 * exported HTML cannot know, so that the styles can hide what must not flash. `Site` sends it the
 * preferences again whenever they change. It also reloads the page in two cases that
 * nothing else can mend: Back before the router runs, and a script that a deploy has removed.
 * A host that does not answer is not reloaded from, as that would only bring the browser's error page.
 */
export const HEAD_SCRIPT = `(() => {
const root = document.documentElement;
const mark = (name, on) => root.toggleAttribute('data-' + name, !!on);
const stored = (key) => { try { return JSON.parse(localStorage.getItem(key)); } catch {} };

let path = location.pathname.slice(${BASE_PATH.length}).replace(/(\\/index)?\\.html$|\\/+$/, '');
let rest = location.search + location.hash;
if (path.endsWith('/${PLACEHOLDER_ID}') && location.hash) {
  path = path.slice(0, -1) + location.hash.slice(1);
  rest = '';
}
if (path) history.replaceState(history.state, '', location.origin + ${json(BASE_PATH)} + path + rest);
addEventListener('popstate', () => document.querySelector('[data-running]') || location.reload());
mark('runtime-route', ${RUNTIME_ROUTE}.test(path));
mark('has-query', location.search || history.state?.hiddenSearch);
mark('listings-changed', stored(${json(STORAGE_KEYS.listingsChanged)}));

addEventListener('error', ({ target }) => {
  const isOurScript = target.src?.startsWith(location.origin + ${json(`${BASE_PATH}/_next/`)});
  const hasJustReloaded = performance.getEntriesByType('navigation')[0]?.type === 'reload' && performance.now() < 10000;
  if (!isOurScript || hasJustReloaded) return;
  fetch(location.origin + ${json(`${BASE_PATH}/`)}, { method: 'HEAD', cache: 'no-store' }).then(({ ok }) => ok && location.reload(), () => {});
}, true);

const addLink = (props) => document.head.appendChild(Object.assign(document.createElement('link'), props));
const links = ${json(ICON_LINKS)}.map(([rel, ...paths]) => [addLink({ rel }), paths]);
function dress({ ageVerified, language, theme, isDiscreet, isLocked, isTranslating }) {
  mark('age-verified', ageVerified);
  mark('discreet', isDiscreet);
  mark('locked', isLocked);
  mark('translating', isTranslating);
  root.lang = language === 'sv' ? 'sv' : 'en';
  root.dataset.theme = theme ?? 'system';
  for (const [link, paths] of links) {
    const href = ${json(BASE_PATH)} + paths[isDiscreet || isLocked ? 1 : 0];
    if (link.getAttribute('href') !== href) link.href = href;
  }
}
addEventListener('dress', (event) => dress(event.detail));

const chosen = stored(${json(STORAGE_KEYS.preferences)}) ?? {};
const isSwedishAtFirst = ${DEFAULT_LANGUAGE === 'sv'} || ${PREFERS_SWEDISH}.test(navigator.languages);
const isTranslating = chosen.language === 'sv' || (chosen.language !== 'en' && isSwedishAtFirst);
dress({ ...chosen, language: isTranslating && 'sv', isTranslating, isLocked: chosen.pinHash, ageVerified: stored(${json(STORAGE_KEYS.ageVerified)}) === true });
const swedish = isTranslating && document.querySelector('[name=swedish-texts]');
if (swedish) addLink({ rel: 'preload', as: 'script', href: swedish.content });
const pictures = document.querySelector('[data-age-verified]:not([data-discreet]) style[${FIRST_PAGE_MARK}]');
for (const [, href] of pictures?.textContent.matchAll(/url\\("(.*?)"/g) ?? []) addLink({ rel: 'preload', as: 'image', fetchPriority: 'high', href });
if (chosen.isDiscreet || chosen.pinHash) document.title = ${json(NEUTRAL_TITLE)};
else if (isTranslating) document.title = ${json(BRAND)};
  // The exported title comes after ours, and would count if React took ours away.
  if (document.title) addEventListener('DOMContentLoaded', () => document.querySelectorAll('head > title')[1]?.remove());
})()`;
