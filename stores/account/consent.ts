import { command } from '../market/command';

export const acceptTerms = command('account.acceptTerms');
