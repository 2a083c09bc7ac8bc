import { Failure } from '@/lib/domain/failure';
import { photoIdsOf, type PictureRef } from '@/lib/domain/photos/picture';
import type { Writer } from '@/lib/storage/browser/rows';

/** Call when a row starts to refer to photos. They must be the account's own. */
export async function claimPhotos(
  tables: Writer,
  ownerId: string,
  pictures: (PictureRef | null)[],
): Promise<void> {
  for (const id of photoIdsOf(pictures)) {
    const photo = await tables.get('photos', id);
    if (photo?.ownerId !== ownerId) throw new Failure('photo-missing');
    if (photo.unsavedSince) await tables.put('photos', { ...photo, unsavedSince: null });
  }
}

/** Call after a row has let go of photos. Deletes those that nothing else refers to. */
export async function releasePhotos(
  tables: Writer,
  pictures: (PictureRef | null)[],
): Promise<void> {
  for (const id of photoIdsOf(pictures)) {
    const photo = await tables.get('photos', id);
    if (!photo) continue;
    const isInUse =
      (await tables.count('listings', 'photoIds', id)) > 0 ||
      (await tables.count('imports', 'photoIds', id)) > 0 ||
      (await tables.count('orderLines', 'image', `photo:${id}`)) > 0 ||
      (await tables.get('accounts', photo.ownerId))?.avatar === `photo:${id}`;
    if (!isInUse) await tables.delete('photos', id);
  }
}
