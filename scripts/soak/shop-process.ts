import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '@/lib/storage/postgres/testing/cluster';
import { NO_LIMITS } from '../bench/hosted/load';

/** One `sammet host`, which keeps its ports when it is started again. */
export class ShopProcess {
  /** Its log's lines about unexpected errors. */
  readonly errors: string[] = [];
  private child: ChildProcess | undefined;

  private constructor(
    readonly port: number,
    private readonly metricsPort: number,
    private readonly databaseUrl: string,
  ) {}

  static async on(databaseUrl: string): Promise<ShopProcess> {
    return new ShopProcess(await freePort(), await freePort(), databaseUrl);
  }

  async start(): Promise<void> {
    const settings = {
      DATABASE_URL: this.databaseUrl,
      SAMMET_METRICS_PORT: String(this.metricsPort),
      SAMMET_LOG: 'error',
    };
    const child = spawn(
      process.execPath,
      ['scripts/sammet.mjs', 'host', '--demo', '--port', String(this.port)],
      {
        env: { ...NO_LIMITS, ...settings, NODE_ENV: 'production' },
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    this.child = child;
    await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    if (child.exitCode !== null) throw new Error('sammet host did not start');
    child.stdout.on('data', (line) => this.errors.push(String(line)));
  }

  async stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, 'exit');
  }

  async readMetric(name: string): Promise<number> {
    const metrics = await (await fetch(`http://127.0.0.1:${this.metricsPort}/metrics`)).text();
    return Number(new RegExp(`^${name} (.*)`, 'm').exec(metrics)?.[1]);
  }
}
