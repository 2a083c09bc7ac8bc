import path from 'node:path';
import { openShop } from '@/lib/market/admin/security';
import type { Setup } from '@/lib/market/operation';
import { currentProvider } from '@/lib/market/payments/providers';
import { seed } from '@/lib/storage/helpers';
import { addressesOf } from '../addresses';
import { host } from '../host';
import type { HostedSetup } from '../marketplace';
import { OperatorProblem } from '../problem';
import type { ServerSettings } from '../settings';

export interface CommandLine {
  /** The package's own folder. */
  root: string;
  words: string[];
  port: number;
  host: string;
  data?: string;
  demo?: boolean;
}

const PAYMENT_NOTES = {
  'test-cards': 'Payments use test cards.',
  'stripe-test': 'Payments use Stripe’s test mode.',
  stripe: 'Payments are real, through Stripe.',
};

const CHECK_NOTE = 'No money moves until an owner has checked the ledger, at /admin/money.';

async function greet(
  setup: Setup,
  { SAMMET_URL, DATABASE_URL, SMTP_URL }: ServerSettings,
  line: CommandLine,
  port: number,
): Promise<void> {
  const [address, ...others] = addressesOf(line.host, port);
  const hasStaff =
    setup.samples || (await setup.store.read((tables) => tables.countAll('staff'))) > 0;
  const isRestored = await setup.store.read((tables) => tables.get('meta', 'restored'));
  const addStaff = `sammet admin add NAME${line.data ? ` --data ${line.data}` : ''}`;
  const notes = [
    `Sammet is running at ${address}${setup.samples ? ' (a demo, with sample data)' : ''}`,
    ...(SAMMET_URL
      ? [`Its public address is ${SAMMET_URL}`]
      : others.map((other) => `Other devices on this network can open ${other}`)),
    !SAMMET_URL &&
      line.host === '127.0.0.1' &&
      'Only this machine can reach it. For other devices, add --host 0.0.0.0 (with npm: npm run host -- --host 0.0.0.0).',
    `${PAYMENT_NOTES[currentProvider(setup)]} ${SMTP_URL ? 'Mail is sent.' : 'No mail is sent.'}`,
    isRestored && CHECK_NOTE,
    !hasStaff &&
      `There is no staff yet. ${DATABASE_URL ? 'Add' : 'Stop the server, and add'} an owner with: ${addStaff}`,
  ];
  console.log(notes.filter(Boolean).join('\n'));
}

/** `sammet host`, until it is told to stop. */
export async function serve(
  setup: HostedSetup,
  settings: ServerSettings,
  line: CommandLine,
): Promise<void> {
  if (Boolean(setup.samples) !== Boolean(line.demo)) {
    throw new OperatorProblem(
      setup.samples
        ? 'this database is a demo, and cannot become a shop. Add --demo, or use another database.'
        : 'this database is a shop, and cannot become a demo. Leave out --demo, or use another database.',
    );
  }
  const rows = await setup.samples?.loadRows();
  await setup.store.write((tables) => (rows ? seed(tables, rows) : openShop(tables)));

  const place = { siteDir: path.join(line.root, 'dist/site'), port: line.port, address: line.host };
  const hosting = await host(setup, settings, place).catch((error: NodeJS.ErrnoException) => {
    const { code, syscall } = error;
    if (!syscall) throw error;
    throw new OperatorProblem(
      code === 'EADDRINUSE'
        ? `port ${line.port} is already in use. Choose another with --port.`
        : `could not listen on ${line.host}, port ${line.port} (${code}).`,
    );
  });
  const stopped = new Promise((resolve) =>
    process.once('SIGTERM', resolve).once('SIGINT', resolve),
  );
  await greet(setup, settings, line, hosting.port);
  await stopped;
  await hosting.stop();
}
