import { Failure } from '@/lib/domain/failure';

const MOST_PER_HOLDER = 3;
const MOST_IN_ALL = 12;

export type HeavyWork = <Result>(holderId: string, work: () => Promise<Result>) => Promise<Result>;

/** Uploads, imports and downloads each hold megabytes, so a process has few under way at once. */
export function heavyWorkLimiter(): HeavyWork {
  const holders: string[] = [];
  return async (holderId, work) => {
    const own = holders.filter((id) => id === holderId);
    if (own.length >= MOST_PER_HOLDER || holders.length >= MOST_IN_ALL)
      throw new Failure('too-many-requests', { count: 5 });
    holders.push(holderId);
    try {
      return await work();
    } finally {
      holders.splice(holders.indexOf(holderId), 1);
    }
  };
}
