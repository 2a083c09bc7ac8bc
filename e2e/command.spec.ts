import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from '@playwright/test';

const COMMAND = path.resolve('scripts/sammet.mjs');

/** The timeout ends a command that serves when it should have stopped. */
const sammet = (...args: string[]) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', timeout: 30_000 });

const filesIn = (dir: string) => readdirSync(dir, { recursive: true }).sort();

test('--help names every command and option', () => {
  const { status, stdout, stderr } = sammet('--help');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  for (const part of ['sammet export DIR', 'sammet check', '--port PORT', '--host HOST', '--help'])
    expect(stdout).toContain(part);
});

test('--port 0 serves the site on a free port of the loopback address', async ({ request }) => {
  // Has the server tell the test which address it is really bound to.
  const reportAddress = `import { subscribe } from 'node:diagnostics_channel';
    subscribe('tracing:net.server.listen:asyncEnd', ({ server }) => process.send(server.address()));`;
  const preload = `data:text/javascript,${encodeURIComponent(reportAddress)}`;
  const server = spawn(process.execPath, ['--import', preload, COMMAND, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  try {
    const [[{ address, port }], [line]] = await Promise.all([
      once(server, 'message'),
      once(createInterface(server.stdout!), 'line'),
    ]);
    expect(address).toBe('127.0.0.1');
    expect(line).toBe(`Sammet is running at http://localhost:${port}`);

    const response = await request.get(`http://127.0.0.1:${port}/cart`);
    expect(response.status()).toBe(200);
    expect(await response.text()).toBe(readFileSync('out/cart.html', 'utf8'));
  } finally {
    server.kill();
  }
});

test('a busy port is named, with the way out', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  await once(occupant, 'listening');
  const { port } = occupant.address() as AddressInfo;
  const result = sammet('--port', String(port));
  occupant.close();
  expect(result).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `sammet: port ${port} is already in use. Choose another with --port.\n`,
  });
});

test('a bad port is refused', () => {
  for (const port of ['http', '65536', '-1', '30.5', '']) {
    expect(sammet(`--port=${port}`)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: `sammet: --port must be a number from 0 to 65535, not "${port}".\n`,
    });
  }
});

test('export copies the whole site into a new folder', () => {
  const dir = test.info().outputPath('my site', 'public');
  expect(sammet('export', dir)).toMatchObject({
    status: 0,
    stdout: `The site has been copied to ${dir}\n`,
  });
  expect(filesIn(dir)).toEqual(filesIn('out'));
  expect(readFileSync(path.join(dir, 'index.html'), 'utf8')).toBe(
    readFileSync('out/index.html', 'utf8'),
  );
});

test('export needs a folder, and leaves one with files in it alone', () => {
  expect(sammet('export')).toMatchObject({
    status: 1,
    stderr: 'sammet: export needs one folder: sammet export DIR\n',
  });

  const dir = test.info().outputPath('taken');
  mkdirSync(dir);
  writeFileSync(path.join(dir, 'index.html'), 'mine');
  expect(sammet('export', dir)).toMatchObject({
    status: 1,
    stderr: `sammet: ${dir} is not empty. Choose a new or empty folder.\n`,
  });
  expect(filesIn(dir)).toEqual(['index.html']);
  expect(readFileSync(path.join(dir, 'index.html'), 'utf8')).toBe('mine');
});

test('the package depends on what its commands import, and on nothing else', () => {
  const { files, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const server = filesIn('dist/server').map((file) => `dist/server/${file}`);
  const imported = [...server, ...files.filter((file) => file.endsWith('.mjs'))].flatMap((file) =>
    [
      ...readFileSync(file, 'utf8').matchAll(
        /(?:^import .*|^\} from |await import\()["']((?:@[\w-]+\/)?[\w-]+)["'/]/gm,
      ),
    ].map(([, name]) => name),
  );
  expect([...new Set(imported)].sort()).toEqual(Object.keys(dependencies));
});
