/** Told how far slow work has come, from 0 to 1. */
export type OnProgress = (share: number) => void;
