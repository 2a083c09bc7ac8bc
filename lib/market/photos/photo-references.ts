import { Failure } from '@/lib/domain/failure';
import { photoIdsOf, type PictureRef } from '@/lib/domain/photos/picture';
import type { Writer } from '@/lib/storage/store';

/** Call when a row starts to refer to photos. They must be the account's own. */
export async function claimPhotos(
  tables: Writer,
  ownerId: string,
  pictures: (PictureRef | null)[],
): Promise<void> {
  const ids = [...new Set(photoIdsOf(pictures))];
  if (ids.length === 0) return;
  const own = (await tables.describePhotos(ids)).filter((photo) => photo.ownerId === ownerId);
  if (own.length < ids.length) throw new Failure('photo-missing');
  await tables.markPhotosSaved(own.filter(({ unsavedSince }) => unsavedSince).map(({ id }) => id));
}

/** Call after a row has let go of photos. Deletes those that nothing else refers to. */
export function releasePhotos(tables: Writer, pictures: (PictureRef | null)[]): Promise<void> {
  return tables.deleteUnusedPhotos([...new Set(photoIdsOf(pictures))]);
}
