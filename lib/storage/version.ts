/** Of a database, and of the backups made from it. `upgrades.ts` has a step to each. */
export const VERSION = 2;
