import { existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Failure } from '@/lib/domain/failure';
import { oneOf } from '@/lib/domain/one-of';
import type { Problem } from '@/lib/domain/validation';
import { failureTexts } from '@/lib/i18n/en/failures';
import { problemTexts } from '@/lib/i18n/en/problems';
import { setUpFromCommandLine } from '@/lib/market/admin/staff';
import { openMarketplace, type HostedSetup } from '../marketplace';
import { OperatorProblem } from '../problem';
import { readServerSettings, type ServerSettings } from '../settings';
import { backUp, restore } from './backup';
import { serve, type CommandLine } from './serve';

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

/** Runs `host`, `admin`, `backup`, `restore` or `check`. Returns what went wrong, if anything did. */
export async function runCommand(line: CommandLine): Promise<string | undefined> {
  try {
    const settings = readServerSettings(process.env, line.demo);
    const place = { ...line, isDemo: Boolean(line.demo), settings };
    if (line.words[0] === 'check') {
      if (line.words.length > 1) throw new OperatorProblem('usage: sammet check [--data DIR]');
      await (await import('../check/check')).check(place);
      return undefined;
    }
    const work = await workFor(line);
    const setup = await openMarketplace({ ...place, mustExist: line.words[0] === 'backup' });
    await work(setup, settings).finally(() => setup.store.close());
    return undefined;
  } catch (error) {
    const explanation = explain(error);
    if (explanation === undefined) throw error;
    return explanation;
  }
}
