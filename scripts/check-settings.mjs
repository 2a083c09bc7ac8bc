import { loadSource } from './load-source.mjs';

const UNREADABLE =
  'lib/settings.ts cannot be read. A text with an apostrophe needs "double quotes", and a number a decimal point.';

/** @param {string[]} problems */
function stopAt(problems) {
  if (problems.length === 0) return;
  console.error(problems.join('\n'));
  process.exit(1);
}

/** Ends the build, naming each bad value. The settings come first, as the rest is made from them. */
export async function checkSettings() {
  /** @type {object} */
  const settings = await loadSource('lib/settings.ts').catch(() => stopAt([UNREADABLE]));
  /** @type {typeof import('../lib/operator/check-settings')} */
  const { problemsIn } = await loadSource('lib/operator/check-settings.ts');
  stopAt(problemsIn(settings).map((problem) => `lib/settings.ts: ${problem}`));

  /** @type {typeof import('../lib/operator/check-build')} */
  const { problemsInBuild } = await loadSource('lib/operator/check-build.ts');
  stopAt(problemsInBuild(process.env));
}
