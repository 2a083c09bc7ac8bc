import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const usePrivacyLaws = liveQuery('support.listPrivacyLaws');
export const sendContactMessage = command('support.sendContactMessage');
