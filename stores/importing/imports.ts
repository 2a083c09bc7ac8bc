import { worthKeeping } from '../device/keep-data';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useLastImport = liveQuery('importing.getLastImport');

export const previewImport = command('importing.previewImport');
export const runImport = worthKeeping(command('importing.runImport'));
export const undoImport = command('importing.undoImport');
