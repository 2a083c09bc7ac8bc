import { picturesOf } from '@/lib/domain/account/account';
import { toBlob, type PhotoFacts } from '@/lib/domain/photos/picture';
import { pick } from '@/lib/domain/pick';
import { deleteWhere } from '../helpers';
import type { PhotoReads, PhotoWrites } from '../named';
import type { RowReads, RowWrites } from '../store';
import type { Scope } from './scope';

// A row is read with all its bytes, so rows are taken one at a time.

export function photoReads({ tx, rows }: Scope): PhotoReads {
  const listPhotoIds = async (ownerId: string): Promise<string[]> =>
    (await tx.objectStore('photos').index('ownerId').getAllKeys(ownerId)) as string[];

  return {
    listPhotoIds,

    async readPhoto(id, size) {
      const photo = await rows.get('photos', id);
      return photo ? toBlob(photo[size]) : null;
    },

    async describePhotos(ids) {
      const found: PhotoFacts[] = [];
      for (const id of ids) {
        const photo = await rows.get('photos', id);
        if (photo) found.push(pick(photo, 'id', 'ownerId', 'unsavedSince', 'digest'));
      }
      return found;
    },

    async sumPhotoBytes(ownerId) {
      let bytes = 0;
      for (const id of await listPhotoIds(ownerId)) {
        const photo = await rows.get('photos', id);
        if (photo) bytes += toBlob(photo.full).size + toBlob(photo.thumbnail).size;
      }
      return bytes;
    },
  };
}

export function photoWrites(rows: RowReads & RowWrites): PhotoWrites {
  async function isInUse({ id, ownerId }: PhotoFacts): Promise<boolean> {
    const owner = await rows.get('accounts', ownerId);
    return (
      (await rows.count('listings', 'photoIds', [id])) > 0 ||
      (await rows.count('batches', 'photoIds', [id])) > 0 ||
      (await rows.count('messages', 'photoIds', [id])) > 0 ||
      (await rows.count('problemCases', 'photoIds', [id])) > 0 ||
      (await rows.count('reports', 'photoIds', [id])) > 0 ||
      (await rows.count('decisions', 'photoIds', [id])) > 0 ||
      (await rows.count('orderLines', 'image', [`photo:${id}`])) > 0 ||
      (owner !== undefined && picturesOf(owner).includes(`photo:${id}`))
    );
  }

  return {
    addPhoto: (photo) => rows.put('photos', photo),

    async markPhotosSaved(ids) {
      for (const id of ids) {
        const photo = await rows.get('photos', id);
        if (photo) await rows.put('photos', { ...photo, unsavedSince: null });
      }
    },

    async deleteUnusedPhotos(ids) {
      for (const id of ids) {
        const photo = await rows.get('photos', id);
        if (photo && !(await isInUse(photo))) await rows.delete('photos', photo);
      }
    },

    deletePhotosUnsavedSince: (latest) =>
      deleteWhere(rows, 'photos', 'unsavedSince', [{ to: latest }]),
  };
}
