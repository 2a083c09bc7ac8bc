import { existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Failure } from '@/lib/domain/failure';
import { oneOf } from '@/lib/domain/one-of';
import type { Problem } from '@/lib/domain/validation';
import { failureTexts } from '@/lib/i18n/en/failures';
import { problemTexts } from '@/lib/i18n/en/problems';
import { openShop } from '@/lib/market/admin/security';
import { setUpFromCommandLine } from '@/lib/market/admin/staff';
import type { Setup } from '@/lib/market/operation';
import { currentProvider } from '@/lib/market/payments/providers';
import { seed } from '@/lib/storage/helpers';
import { addressesOf } from './addresses';
import { backUp, restore } from './backup';
import { host } from './host';
import { openMarketplace, type HostedSetup } from './marketplace';
import { OperatorProblem } from './problem';
import { readServerSettings, type ServerSettings } from './settings';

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

async function serve(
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

  const place = { siteDir: siteDirOf(line), port: line.port, address: line.host };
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

const siteDirOf = ({ root }: CommandLine): string => path.join(root, 'dist/site');

async function askForPassword(): Promise<string> {
  if (process.stdin.isTTY) process.stderr.write('Password: ');
  // With no output stream, a terminal does not show what is typed.
  const input = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
  const { value = '' } = (await input[Symbol.asyncIterator]().next()) as { value?: string };
  input.close();
  if (process.stdin.isTTY) process.stderr.write('\n');
  return value;
}

type Work = (setup: HostedSetup, settings: ServerSettings) => Promise<void>;

/** What the command line asks for, checked before any database is opened. */
async function workFor(line: CommandLine): Promise<Work> {
  const [command, first = '', second = ''] = line.words;
  const passphrase = process.env.SAMMET_BACKUP_PASSPHRASE ?? '';
  const needs = (count: number, usage: string): void => {
    if (line.words.length !== count) throw new OperatorProblem(`usage: sammet ${usage}`);
  };

  if (command === 'host') {
    needs(1, 'host [--port N] [--host H] [--data DIR] [--demo]');
    return (setup, settings) => serve(setup, settings, line);
  }
  if (command === 'admin') {
    const action = oneOf(['add', 'reset'], first);
    if (!action) throw new OperatorProblem('usage: sammet admin add NAME, or admin reset NAME');
    needs(3, `admin ${action} NAME`);
    const password = await askForPassword();
    return async ({ store }) => {
      await setUpFromCommandLine(store, action, { username: second, password }).catch(
        (error: unknown) => {
          const isUnknown = error instanceof Failure && error.code === 'gone';
          throw isUnknown ? new OperatorProblem(`nobody on the staff is called ${second}.`) : error;
        },
      );
      const outcome =
        action === 'add' ? 'is now an owner' : 'has a new password and no authenticator';
      console.log(`${second} ${outcome}, and signs in at /admin/login.`);
    };
  }
  needs(2, `${command} FILE`);
  if (command === 'backup') {
    return (setup) =>
      backUp(setup, first, passphrase).then(() =>
        console.log(`The backup is in ${path.resolve(first)}`),
      );
  }
  if (!existsSync(first)) throw new OperatorProblem(`there is no file ${first}.`);
  return (setup) =>
    restore(setup, first, passphrase).then(() => console.log('The backup has been restored.'));
}

/** The sentence for whatever the operator can put right. Anything else is a fault of ours. */
function explain(error: unknown): string | undefined {
  if (error instanceof OperatorProblem) return error.message;
  const { syscall, code } = error as NodeJS.ErrnoException;
  if (syscall) return `the file could not be used (${code}).`;
  if (!(error instanceof Failure)) return undefined;
  if (error.code === 'offline') return 'the database cannot be reached.';
  const sentence = problemTexts.en[error.details.problem as Problem] ?? failureTexts.en[error.code];
  const hint = error.code.startsWith('passphrase')
    ? ' It is read from SAMMET_BACKUP_PASSPHRASE.'
    : '';
  return typeof sentence === 'string' ? sentence + hint : error.code;
}

/** Runs `host`, `admin`, `backup` or `restore`. Returns what went wrong, if anything did. */
export async function runCommand(line: CommandLine): Promise<string | undefined> {
  try {
    const settings = readServerSettings(process.env, line.demo);
    const work = await workFor(line);
    const setup = await openMarketplace({
      ...line,
      isDemo: Boolean(line.demo),
      mustExist: line.words[0] === 'backup',
      settings,
    });
    await work(setup, settings).finally(() => setup.store.close());
    return undefined;
  } catch (error) {
    const explanation = explain(error);
    if (explanation === undefined) throw error;
    return explanation;
  }
}
