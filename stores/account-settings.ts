import { leaveBy } from './account/account';
import { onDemand } from './commands';

const account = onDemand(() => import('@/lib/market/account/account'));

export const changeEmail = account('changeEmail');
export const changePassword = account('changePassword');
export const downloadMyData = onDemand(() => import('@/lib/market/account/data-download'))(
  'downloadMyData',
);

export function deleteAccount(password: string): Promise<void> {
  return leaveBy(() => account('deleteAccount')(password));
}
