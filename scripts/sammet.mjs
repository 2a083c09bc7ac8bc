#!/usr/bin/env node
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createFileHost } from '../lib/hosting/file-host.mjs';

const HELP = `Usage:
  sammet [--port PORT] [--host HOST]   Serve the browser-only site
  sammet export DIR                    Copy its static files into DIR
  sammet host [--demo]                 Host a shop on PostgreSQL, or a demo with sample data
  sammet admin add NAME                Make an owner; asks for the password, or reads it from a pipe
  sammet admin reset NAME              Give one of the staff a new password, and forget their authenticator
  sammet backup FILE                   Write the hosted marketplace to FILE
  sammet restore FILE                  Read FILE into an empty database
  sammet check                         Say what keeps the shop from being ready for real customers

Options:
  --port PORT   The port to listen on (default: $PORT, or 3000; 0 picks a free one)
  --host HOST   The address to listen on (default: 127.0.0.1)
  --data DIR    The embedded database (default: ./sammet-data; with --demo, ./sammet-demo-data)
  --help        Show this text

DATABASE_URL names a PostgreSQL server to use instead, SAMMET_URL the public address, and
SAMMET_BACKUP_PASSPHRASE a backup's passphrase.`;

const HOSTED_COMMANDS = ['host', 'admin', 'backup', 'restore', 'check'];

const packageRoot = fileURLToPath(new URL('..', import.meta.url));
const siteDir = path.resolve(packageRoot, process.env.SAMMET_OUT_DIR ?? 'out');

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`sammet: ${message}`);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        port: { type: 'string', default: process.env.PORT ?? '3000' },
        host: { type: 'string', default: '127.0.0.1' },
        data: { type: 'string' },
        demo: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    });
  } catch (error) {
    return fail(`${error instanceof Error ? error.message.split('. ')[0] : error}.\n\n${HELP}`);
  }
}

/** The base path is fixed at build time, so it is read from the build. */
function builtBasePath() {
  const page = readFileSync(path.join(siteDir, 'index.html'), 'utf8');
  return /src="([^"]*)\/_next\//.exec(page)?.[1] ?? '';
}

/** @param {string} port */
function checkPort(port) {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535)
    fail(`--port must be a number from 0 to 65535, not "${port}".`);
}

/**
 * @param {string[]} words
 * @param {{ port: string, host: string, data?: string, demo?: boolean }} options
 */
async function runHosted(words, options) {
  checkPort(options.port);
  const bundle = new URL('../dist/server/commands.mjs', import.meta.url);
  if (!existsSync(bundle)) fail('the server has not been built. Run `npm run build` first.');
  const { runCommand } = await import(bundle.href);
  const problem = await runCommand({
    ...options,
    words,
    root: packageRoot,
    port: Number(options.port),
  });
  if (problem) fail(problem);
}

/** @param {{ port: string, host: string }} options */
function serve({ port, host }) {
  checkPort(port);
  const basePath = builtBasePath();
  const server = createFileHost(siteDir, basePath);

  server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === 'EADDRINUSE')
      fail(`port ${port} is already in use. Choose another with --port.`);
    fail(`could not listen on ${host}, port ${port} (${error.code}).`);
  });
  server.listen(Number(port), host, () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    const name = host === '127.0.0.1' ? 'localhost' : host.replace(/.*:.*/, '[$&]');
    console.log(`Sammet is running at http://${name}:${address.port}${basePath}`);
    if (!/^(127\.|localhost$|::1$)/.test(host))
      console.log('From other devices, signing in and buying need https.');
  });
}

/** @param {string} dir */
function exportTo(dir) {
  try {
    if (existsSync(dir) && readdirSync(dir).length > 0)
      fail(`${dir} is not empty. Choose a new or empty folder.`);
    cpSync(siteDir, dir, { recursive: true });
  } catch (error) {
    fail(`could not write to ${dir}: ${error instanceof Error ? error.message : error}`);
  }
  console.log(`The site has been copied to ${path.resolve(dir)}`);
}

const { values, positionals } = readArguments();
const [command, dir, ...extra] = positionals;

if (values.help) console.log(HELP);
else if (HOSTED_COMMANDS.includes(command ?? '')) await runHosted(positionals, values);
else if (!command && (values.demo || values.data))
  fail('--demo and --data belong to `sammet host`.');
else if (command && command !== 'export') fail(`unknown command "${command}".\n\n${HELP}`);
else if (command && (!dir || extra.length > 0)) fail('export needs one folder: sammet export DIR');
else if (!existsSync(path.join(siteDir, 'index.html')))
  fail('the site has not been built. Run `npm run build` first.');
else if (dir) exportTo(dir);
else serve(values);
