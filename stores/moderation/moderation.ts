import { askedOnce } from '../market/asked-once';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useQueue = liveQuery('moderation.listQueue', { keepPrevious: true });
export const useCase = liveQuery('moderation.getCase');
export const decideCase = command('moderation.decideCase');
export const decideListings = command('moderation.decideListings');
export const exportCase = command('moderation.exportCase');

export const useThreadAround = askedOnce(command('admin.openThread'));
export const useParcelThread = askedOnce(command('admin.openParcelThread'));

export const useClosedCases = liveQuery('moderation.listClosedCases', { keepPrevious: true });
export const reopenCase = command('moderation.reopenCase');

export const useMemberFile = liveQuery('moderation.getMember');
export const addNote = command('moderation.addNote');
export const warnMember = command('moderation.warnMember');
export const setTrust = command('moderation.setTrust');
export const removeReview = command('moderation.removeReview');

export const useStaffLists = liveQuery('moderation.getLists');
export const saveLists = command('moderation.saveLists');
