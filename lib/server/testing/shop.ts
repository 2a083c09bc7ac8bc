import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createDatabase, runSql } from '@/lib/storage/postgres/testing/cluster';

type Settings = Record<string, string>;

const running = new Set<ChildProcess>();
const folders: string[] = [];

afterEach(async () => {
  await Promise.all([...running].map((child) => end(child, 'SIGKILL')));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true });
});

export function newFolder() {
  folders.push(mkdtempSync(path.join(tmpdir(), 'sammet-test-')));
  return folders.at(-1)!;
}

export const newDatabase = async () => ({
  DATABASE_URL: await createDatabase(process.env.TEST_CLUSTER_URL!),
});

async function end(child: ChildProcess, signal: NodeJS.Signals) {
  if (running.has(child)) await Promise.all([once(child, 'close'), child.kill(signal)]);
  return child.exitCode;
}

function launch(args: string[], settings: Settings) {
  const child = spawn(process.execPath, ['scripts/sammet.mjs', ...args], {
    env: { PATH: process.env.PATH, ...settings },
  });
  running.add(child.once('close', () => running.delete(child)));
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output += chunk));
  return { child, output: () => output };
}

/** Runs the `sammet` command to its end. */
export async function sammet(args: string[], settings: Settings, input = '') {
  const { child, output } = launch(args, settings);
  child.stdin.end(input);
  const [status] = await once(child, 'close');
  return { status, output: output() };
}

/** Starts `sammet host` as an operator would, and waits for its address. */
export async function startShop(settings: Settings, ...args: string[]) {
  const { child, output } = launch(['host', '--port', '0', ...args], settings);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const found = /http:\/\/localhost:(\d+)/.exec(output());
      if (found) resolve(`http://127.0.0.1:${found[1]}`);
    });
    child.once('close', () => reject(new Error(output())));
  });
  return { url, output, stop: (signal: NodeJS.Signals = 'SIGTERM') => end(child, signal) };
}

/** A shop whose listings are live at once, for the tests that are about something else. */
export async function startOpenShop(settings: Settings) {
  const shop = await startShop(settings);
  await runSql(settings.DATABASE_URL!, 'update settings set review_listings = false');
  return shop;
}

export type Shop = Awaited<ReturnType<typeof startShop>>;
