import type { RecoveryForm } from '@/lib/domain/account/account-forms';
import * as market from '@/lib/market/account/recovery';
import { withSession } from './commands';
import { adoptSession } from './session/session';

export const collectRecoveryCode = withSession(market.collectRecoveryCode);
export const renewRecoveryCode = withSession(market.renewRecoveryCode);

export async function recoverAccount(form: RecoveryForm): Promise<void> {
  adoptSession(await market.recoverAccount(form));
}
