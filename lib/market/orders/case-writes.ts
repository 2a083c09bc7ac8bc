import { Failure } from '@/lib/domain/failure';
import type { Mover, Parcel } from '@/lib/domain/orders/parcel';
import {
  blankCase,
  MOST_CASE_STEPS,
  photosOf,
  withStep,
  type CaseStep,
  type ProblemCase,
} from '@/lib/domain/orders/problem-case';
import { now } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import { claimPhotos, releasePhotos } from '../photos/photo-references';
import { findBlock } from '../safety/barriers';

/** Closed and without steps if the parcel has never had a problem. */
export async function readCase(tables: Reader, parcel: Parcel): Promise<ProblemCase> {
  const hasHadOne = parcel.history.some(
    ({ status }) => status === 'disputed' || status === 'withdrawn',
  );
  return (hasHadOne && (await tables.get('problemCases', parcel.id))) || blankCase(parcel);
}

/** Once a case is closed, it keeps no words or photos of someone who has left. */
export async function storeCase(tables: Writer, problem: ProblemCase): Promise<void> {
  const isClosed = problem.status === 'closed';
  const isForgotten: Partial<Record<Mover, boolean>> = {
    buyer: isClosed && !(await tables.get('accounts', problem.buyerId)),
    seller: isClosed && !(await tables.get('accounts', problem.sellerId)),
  };
  const steps = problem.steps.map((step) => {
    const { address, ...rest } = step;
    return isForgotten[step.by] ? { ...rest, text: '', photos: [] } : step;
  });
  await tables.put('problemCases', { ...problem, steps });
  if (isForgotten.buyer || isForgotten.seller) await releasePhotos(tables, photosOf(problem));
}

type NewStep = Pick<CaseStep, 'kind' | 'by'> & Partial<CaseStep>;

/** `parcel` is as it stood before the step. Returns the step as it was stored. */
export async function addCaseStep(
  tables: Writer,
  parcel: Parcel,
  { text = '', photos = [], ...given }: NewStep,
): Promise<CaseStep> {
  const { buyerId, sellerId } = parcel;
  const problem = await readCase(tables, parcel);
  const isSaid = text !== '' || photos.length > 0;
  if (problem.steps.length >= MOST_CASE_STEPS && ['opened', 'reply', 'return'].includes(given.kind))
    throw new Failure('case-full');
  await claimPhotos(tables, given.by === 'buyer' ? buyerId : sellerId, photos);
  const isWithheld = isSaid && given.by !== 'admin' && (await findBlock(tables, buyerId, sellerId));
  const step: CaseStep = {
    ...given,
    text,
    photos,
    at: now(),
    ...(isWithheld && { isWithheld: true }),
  };
  await storeCase(tables, withStep(problem, step));
  return step;
}

export async function hasOpenCase(tables: Reader, one: string, other: string): Promise<boolean> {
  const cases = [
    ...(await tables.find('problemCases', 'buyerId,sellerId', [one, other])),
    ...(await tables.find('problemCases', 'buyerId,sellerId', [other, one])),
  ];
  return cases.some(({ status }) => status !== 'closed');
}
