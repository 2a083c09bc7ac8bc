import { readFileSync } from 'node:fs';
import path from 'node:path';

/** In bytes. A request's headers alone weigh more. */
const MOST_INLINED = 1000;

const SCRIPT = /<script src="[^"]*?(\/_next\/static\/[^"]+)" async=""><\/script>/g;

/**
 * Next gives each layout and error page a script of a line or two, and a browser fetches only six
 * files at a time. They go last in the body, where they hold up nothing.
 *
 * @param {string} html
 * @param {string} outDir
 */
export function inlineTinyScripts(html, outDir) {
  let inlined = '';
  const rest = html.replace(SCRIPT, (tag, /** @type {string} */ file) => {
    const code = readFileSync(path.join(outDir, decodeURIComponent(file)), 'utf8');
    if (code.length > MOST_INLINED || code.includes('<')) return tag;
    inlined += `<script>${code}</script>`;
    return '';
  });
  return rest.replace('</body>', (end) => inlined + end);
}
