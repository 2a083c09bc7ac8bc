import { newId } from '@/lib/crypto/web-crypto';
import { photoId, type PhotoFiles, type PictureRef } from '@/lib/domain/photos/picture';
import { addTime, DAY, now } from '@/lib/domain/time';
import { upkeepAs, type Token } from '../actor';

/** How long a photo waits for its form to be saved. */
const ABANDONED_AFTER = 7 * DAY;

/** Stores a photo at once, so that a half-filled form still has it after a reload. */
export function uploadPhoto(token: Token, { full, thumbnail }: PhotoFiles): Promise<PictureRef> {
  // Photos are part of saving a listing or an import, which is what the rate limit counts.
  return upkeepAs(token, async (tables, owner) => {
    const abandoned = IDBKeyRange.upperBound(addTime(now(), -ABANDONED_AFTER));
    await tables.deleteWhere('photos', 'unsavedSince', abandoned);
    const id = newId();
    await tables.put('photos', { id, ownerId: owner.id, full, thumbnail, unsavedSince: now() });
    return `photo:${id}` as const;
  });
}

/** Deletes those of the pictures that are uploads which were never saved with anything. */
export function discardUploads(token: Token, pictures: PictureRef[]): Promise<void> {
  return upkeepAs(token, async (tables, owner) => {
    for (const picture of pictures) {
      const photo = await tables.get('photos', photoId(picture) ?? '');
      if (photo?.ownerId === owner.id && photo.unsavedSince)
        await tables.delete('photos', photo.id);
    }
  });
}
