import { create } from 'zustand';
import { connection } from '@/lib/client/client';

/** Whether the server cannot be reached. The page catches up by itself when it can. */
export const useIsAway = create(() => false);

connection.onReach((isInReach) => useIsAway.setState(!isInReach));
