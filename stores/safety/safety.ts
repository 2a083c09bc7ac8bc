import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useBlocked = liveQuery('safety.listBlocked');
export const setBlocked = command('safety.setBlocked');
export const fileReport = command('safety.fileReport');
