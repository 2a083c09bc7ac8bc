import { askedOnce } from '../market/asked-once';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useStatements = liveQuery('safety.listStatements');
export const appeal = command('safety.appeal');

export const useStatementsByLogin = askedOnce(command('safety.openStatements'));
export const appealByLogin = command('safety.appealByLogin');
