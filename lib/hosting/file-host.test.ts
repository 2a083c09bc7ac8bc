import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { readlink } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { until } from '@/lib/server/testing/until';

const SCRIPT = Array.from({ length: 2000 }, (_, index) => index).join();
const PACKED = brotliCompressSync(SCRIPT);
const site = mkdtempSync(path.join(tmpdir(), 'sammet-site-'));
let server;
let url: string;

beforeAll(async () => {
  const files = {
    'index.html': 'Home',
    'cart.html': 'Cart',
    '404.html': 'Not found',
    'a.js': SCRIPT,
    '[id].js': SCRIPT,
    '[id].js.br': PACKED,
    'large.txt': randomBytes(4e6).toString('hex'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(site, name), text);
  server = spawn(process.execPath, ['scripts/sammet.mjs', '--port', '0'], {
    env: { SAMMET_OUT_DIR: site },
  });
  url = `http://127.0.0.1:${/:(\d+)/.exec(String(await once(server.stdout, 'data')))![1]}`;
});

afterAll(() => {
  server.kill();
  rmSync(site, { recursive: true });
});

test.each([
  ['bytes=0-0', 206, '0'],
  ['bytes=-100', 206, SCRIPT.slice(-100)],
  ['bytes=10-4999', 206, SCRIPT.slice(10, 5000)],
  ['bytes=10-5', 416, ''],
  ['bytes=99999-', 416, ''],
])('the range %s gives %i and the file’s own bytes', async (range, status, body) => {
  const response = await fetch(`${url}/a.js`, { headers: { range, 'accept-encoding': 'gzip' } });
  expect([
    response.status,
    response.headers.get('content-encoding'),
    await response.text(),
  ]).toEqual([status, null, body]);
});

test.each(['gzip', 'br'])(
  'a file is compressed for %s, and caches are told so',
  async (encoding) => {
    const response = await fetch(`${url}/a.js`, { headers: { 'accept-encoding': encoding } });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-encoding': encoding,
      vary: 'Accept-Encoding',
    });
    expect(await response.text()).toBe(SCRIPT);
  },
);

test.each([
  [{ 'accept-encoding': 'gzip, br' }, 'br', String(PACKED.length), SCRIPT],
  [{ 'accept-encoding': 'gzip, br;q=0' }, 'gzip', null, SCRIPT],
  [{ 'accept-encoding': 'br', range: 'bytes=0-2' }, null, '3', '0,1'],
])(
  'a file that the build has packed, asked for with %j',
  async (headers, encoding, length, body) => {
    const response = await fetch(`${url}/%5Bid%5D.js`, { headers });
    expect([
      response.headers.get('content-type'),
      response.headers.get('content-encoding'),
      response.headers.get('content-length'),
      await response.text(),
    ]).toEqual(['text/javascript; charset=utf-8', encoding, length, body]);
  },
);

test.each([
  ['GET', '/?page=2', 200, 'Home'],
  ['GET', '/cart?page=2', 200, 'Cart'],
  ['GET', '/nothing', 404, 'Not found'],
  ['GET', '/%E0%A4%A', 404, 'Not found'],
  ['GET', '/..%2Findex.html', 404, 'Not found'],
  ['POST', '/', 405, ''],
])('%s %s gives %i', async (method, address, status, body) => {
  const response = await fetch(url + address, { method });
  expect([response.status, await response.text()]).toEqual([status, body]);
});

(existsSync('/proc/self/fd') ? test : test.skip)(
  'a cancelled download leaves no file open',
  async () => {
    for (let count = 0; count < 100; count++) {
      const request = get(`${url}/large.txt`, {
        headers: { 'accept-encoding': count % 2 ? 'gzip' : '' },
      });
      const [response] = await once(request, 'response');
      await once(response.on('error', () => undefined).destroy(), 'close').catch(() => undefined);
    }
    const folder = `/proc/${server.pid}/fd`;
    // The files close a moment after their connections, and some while they are being listed.
    const openFiles = () =>
      Promise.all(readdirSync(folder).map((fd) => readlink(`${folder}/${fd}`).catch(() => '')));
    await until(async () => !(await openFiles()).join().includes('large.txt'));
    expect(await (await fetch(url)).text()).toBe('Home');
  },
);
