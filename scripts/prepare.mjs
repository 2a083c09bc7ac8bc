import { existsSync } from 'node:fs';

// npm runs this for `npm pack` and for an install from a git URL, which both need the built site,
// but also after every install in a checkout, which does not.
const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const isBeingInstalledFromGit = /git-clone[^\\/]*$/.test(process.cwd());

if (isPacking || (isBeingInstalledFromGit && !existsSync('out'))) await import('./build.mjs');
