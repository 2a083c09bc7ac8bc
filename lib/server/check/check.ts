import { ARE_LEGAL_TEXTS_REVIEWED, CONTACT_EMAIL, CONTACT_PHONE, OPERATOR } from '@/lib/settings';
import type { Place } from '../marketplace';
import { OperatorProblem } from '../problem';
import { checkDatabase } from './database';
import { findingsOn, type Finding } from './finding';
import { checkAddress, checkMail, checkPayments } from './outside';

/** Set aside for films and books, and the default is one of them. */
const FICTIONAL_NUMBERS = '+46 8 465 004';

/** These are fixed at build time. */
function checkOperator(): Finding[] {
  const { ready, notReady } = findingsOn('Operator');
  const gaps = [
    !OPERATOR.name && 'The terms name nobody. Fill in OPERATOR',
    CONTACT_EMAIL.endsWith('.example') &&
      'An address that ends in .example reaches nobody. Change CONTACT_EMAIL',
    CONTACT_PHONE.startsWith(FICTIONAL_NUMBERS) &&
      'The phone number reaches nobody. Change CONTACT_PHONE',
    !ARE_LEGAL_TEXTS_REVIEWED &&
      'The legal texts are templates. Have them reviewed, then set ARE_LEGAL_TEXTS_REVIEWED',
  ].filter(Boolean);
  return gaps.length > 0
    ? gaps.map((gap) => notReady(`${gap} in lib/settings.ts, and build again.`))
    : [ready(`The terms name ${OPERATOR.name}.`)];
}

/** `sammet check`. It changes nothing, and can run beside a shop on a PostgreSQL server. */
export async function check(place: Place): Promise<void> {
  const { settings } = place;
  const checked = await Promise.all([
    checkDatabase(place),
    checkMail(settings),
    checkPayments(settings),
    checkAddress(settings),
  ]);
  const findings = [...checked.flat(), ...checkOperator()];
  for (const { verdict, topic, text } of findings)
    console.log(`${verdict.padEnd(10)} ${topic}: ${text}`);

  const unready = new Set(
    findings.filter(({ verdict }) => verdict === 'not ready').map(({ topic }) => topic),
  );
  if (unready.size > 0)
    throw new OperatorProblem(
      `not ready for real customers: ${[...unready].join(', ').toLowerCase()}.`,
    );
  console.log('Ready for real customers, as far as this can tell.');
}
