import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const usePayouts = liveQuery('payments.getPayouts');
export const useStatement = liveQuery('payments.getStatement');

export const openPayoutAccount = command('payments.openPayoutAccount');
export const checkPayoutAccount = command('payments.checkPayoutAccount');
