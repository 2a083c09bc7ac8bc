import type { AnswerOf } from '@/lib/client/client';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useTeam = liveQuery('admin.listStaff');
export const addStaff = command('admin.addStaff');
export const setStaffRole = command('admin.setStaffRole');
export const resetStaff = command('admin.resetStaff');
export const removeStaff = command('admin.removeStaff');
export const changeStaffPassword = command('admin.changePassword');

export type Colleague = AnswerOf<'admin.listStaff'>[number];
