import { EXIT_SCRIPT } from '@/components/discretion/exit-script';
import { BASE_PATH } from '@/lib/build-settings';
import { PREFERS_SWEDISH } from '@/lib/domain/discretion/preferences';
import { APPLE_ICON_SIDE, appFilesOf } from '@/lib/hosting/app-files';
import { FIRST_PICTURES_ID } from '@/lib/protocol/first-data';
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
 * preferences again whenever they change. It also reloads the page where nothing else can mend it:
 * at Back or a failed script before the router runs or the PIN screen has come, and for a script
 * that a deploy has removed. A host that does not answer is not reloaded from, as that would only bring the browser's error page.
 */
export const HEAD_SCRIPT = `(() => {
const root = document.documentElement;
const mark = (name, on) => root.toggleAttribute('data-' + name, !!on);
const stored = (key) => { try { return JSON.parse(localStorage.getItem(key)); } catch {} };
${EXIT_SCRIPT}

let path = location.pathname.slice(${BASE_PATH.length}).replace(/(\\/index)?\\.html$|\\/+$/, '');
let rest = location.search + location.hash;
if (path.endsWith('/${PLACEHOLDER_ID}') && location.hash) {
  path = path.slice(0, -1) + location.hash.slice(1);
  rest = '';
}
if (path) history.replaceState(history.state, '', location.origin + ${json(BASE_PATH)} + path + rest);
const isRunning = () => document.querySelector('[data-running]');
addEventListener('popstate', () => isRunning() || location.reload());
mark('runtime-route', ${RUNTIME_ROUTE}.test(path));
mark('has-query', location.search || history.state?.hiddenSearch);
mark('listings-changed', stored(${json(STORAGE_KEYS.listingsChanged)}));

addEventListener('error', ({ target }) => {
  const isOurScript = target.src?.startsWith(location.origin + ${json(`${BASE_PATH}/_next/`)});
  const hasJustReloaded = performance.getEntriesByType('navigation')[0]?.type === 'reload' && performance.now() < 10000;
  if (!isOurScript || hasJustReloaded) return;
  fetch(target.src, { method: 'HEAD', cache: 'no-store' }).then(({ status, headers }) => {
    const isThere = /script/.test(headers.get('content-type'));
    const isStuck = !isRunning() || root.hasAttribute('data-locked');
    if (isThere ? isStuck : [200, 403, 404, 410].includes(status)) location.reload();
  }, () => {});
}, true);

const addLink = (props) => document.head.appendChild(Object.assign(document.createElement('link'), props));
const links = ${json(ICON_LINKS)}.map(([rel, ...paths]) => [addLink({ rel }), paths]);
function dress({ ageVerified, cookies, language, theme, isDiscreet, isLocked, isTranslating }) {
  mark('age-verified', ageVerified);
  mark('asks-cookies', !cookies);
  mark('discreet', isDiscreet);
  mark('locked', isLocked);
  if (!isTranslating) mark('translating', false);
  const lang = language === 'sv' ? 'sv' : 'en';
  // Even the same language would have every element styled again.
  if (root.lang !== lang) root.lang = lang;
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
// Only at the start. A page that is showing stays, with its focus, while a chosen language comes.
mark('translating', isTranslating);
dress({ ...chosen, language: isTranslating && 'sv', isTranslating, isLocked: chosen.pinHash, ageVerified: stored(${json(STORAGE_KEYS.ageVerified)}) === true, cookies: stored(${json(STORAGE_KEYS.cookieConsent)}) });
const swedish = isTranslating && document.querySelector('[name=swedish-texts]');
if (swedish) addLink({ rel: 'preload', as: 'script', href: swedish.content });
const pictures = document.querySelector('[data-age-verified]:not([data-discreet]) #${FIRST_PICTURES_ID}');
for (const [, href] of pictures?.textContent.matchAll(/url\\("(.*?)"/g) ?? []) addLink({ rel: 'preload', as: 'image', fetchPriority: 'high', href });

// Scripts would compete with the first pictures, so they wait for a paint, unless the goods are hidden until they run.
const postponed = document.getElementById('postponed-scripts');
const start = () => postponed && document.head.append(document.importNode(postponed.content, true));
const showsGoods = root.matches('[data-age-verified]:not([data-locked], [data-discreet], [data-translating], [data-has-query], [data-listings-changed])');
// A tab in the background gets no frames.
if (showsGoods && !document.hidden) addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => setTimeout(start)));
else start();

if (chosen.isDiscreet || chosen.pinHash) document.title = ${json(NEUTRAL_TITLE)};
else if (isTranslating) document.title = ${json(BRAND)};
// The exported title comes after ours, and would count if React took ours away.
if (document.title) addEventListener('DOMContentLoaded', () => document.querySelectorAll('head > title')[1]?.remove());

// The first number format is slow to make, so it is made while the styles are on their way.
setTimeout(() => new Intl.NumberFormat('sv-SE'));
})()`;
