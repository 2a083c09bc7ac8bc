// Where an exported page's scripts stand, which decides when they are fetched.

import { readFileSync } from 'node:fs';
import path from 'node:path';

/** In bytes. A request's headers alone weigh more. */
const MOST_INLINED = 1000;

const SCRIPT = /<script src="[^"]*?(\/_next\/static\/[^"]+)"(?: id="_R_")? async=""><\/script>/g;
const SCRIPT_PRELOAD = /<link rel="preload" as="script"[^>]*>/g;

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

/**
 * For a page whose HTML shows goods. In a template the scripts are not fetched until the head
 * script takes them out, so they need not compete with the first pictures.
 *
 * @param {string} html
 */
export function postponeScripts(html) {
  const scripts = html.match(SCRIPT);
  if (!scripts) throw new Error('Next has changed its script tags, so none could be postponed.');
  const template = `<template id="postponed-scripts">${scripts.join('')}</template>`;
  return html
    .replace(SCRIPT, '')
    .replace(SCRIPT_PRELOAD, '')
    .replace('<script id="head-script">', (headScript) => template + headScript);
}
