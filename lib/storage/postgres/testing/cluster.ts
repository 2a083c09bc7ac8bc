import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';

export const INSTALL_HINT =
  'Install PostgreSQL 15 or later, such as with `apt-get install postgresql`, or put its `initdb` on the PATH.';

const NOBODY = 65534;

/** The folder with PostgreSQL's server programs. Debian keeps them off the PATH. */
export function findPrograms(): string | undefined {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort().reverse() : [];
  return [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...versions.map((version) => path.join(debian, version, 'bin')),
  ].find((dir) => existsSync(path.join(dir, 'initdb')));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export interface Cluster {
  url: string;
  start(): void;
  /** As a power cut would. */
  crash(): void;
  remove(): void;
}

/** A throwaway PostgreSQL server on loopback. `settings` are its own, such as `fsync=off`. */
export async function startCluster(settings: string[] = []): Promise<Cluster> {
  const programs = findPrograms();
  if (!programs) throw new Error(INSTALL_HINT);
  const dir = mkdtempSync(path.join(tmpdir(), 'sammet-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(dir, NOBODY, NOBODY);
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(path.join(programs, program), ['-D', dir, ...args], { ...user, cwd: dir });

  const port = await freePort();
  const options = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    ...settings,
  ];
  const start = (): void =>
    run(
      'pg_ctl',
      'start',
      '-l',
      path.join(dir, 'log'),
      '-o',
      options.map((option) => `-c ${option}`).join(' '),
    );
  const crash = (): void => run('pg_ctl', 'stop', '-m', 'immediate');
  run('initdb', '--username=sammet', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  start();
  return {
    url: `postgres://sammet@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove() {
      crash();
      rmSync(dir, { recursive: true });
    },
  };
}

export async function runSql<Row extends pg.QueryResultRow>(
  url: string,
  text: string,
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(text)).rows;
  } finally {
    await client.end();
  }
}

/** Returns its address. */
export async function createDatabase(clusterUrl: string): Promise<string> {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await runSql(clusterUrl, `create database ${name}`);
  return new URL(name, clusterUrl).href;
}
