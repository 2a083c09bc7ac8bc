import { worthKeeping } from '../device/keep-data';
import { command } from '../market/command';

export const previewImport = command('importing.previewImport');
export const runImport = worthKeeping(command('importing.runImport'));
