import type { PhotoFacts } from '@/lib/domain/photos/picture';
import { pick } from '@/lib/domain/pick';
import { deleteWhere } from '../helpers';
import type { PhotoReads, PhotoWrites } from '../named';
import type { RowReads, RowWrites } from '../store';
import type { Scope } from './scope';

// A stored Blob is only a handle, so reading a whole row costs none of its bytes.

export function photoReads({ rows }: Scope): PhotoReads {
  return {
    readPhoto: async (id, size) => (await rows.get('photos', id))?.[size] ?? null,
    describePhotos: async (ids) =>
      (await rows.getMany('photos', ids)).map((photo) =>
        pick(photo, 'id', 'ownerId', 'unsavedSince'),
      ),
    sumPhotoBytes: async (ownerId) =>
      (await rows.find('photos', 'ownerId', [ownerId])).reduce(
        (bytes, { full, thumbnail }) => bytes + full.size + thumbnail.size,
        0,
      ),
    listPhotoIds: async (ownerId) =>
      (await rows.find('photos', 'ownerId', [ownerId])).map(({ id }) => id),
  };
}

export function photoWrites(rows: RowReads & RowWrites): PhotoWrites {
  async function isInUse({ id, ownerId }: PhotoFacts): Promise<boolean> {
    return (
      (await rows.count('listings', 'photoIds', [id])) > 0 ||
      (await rows.count('imports', 'photoIds', [id])) > 0 ||
      (await rows.count('orderLines', 'image', [`photo:${id}`])) > 0 ||
      (await rows.get('accounts', ownerId))?.avatar === `photo:${id}`
    );
  }

  return {
    addPhoto: (photo) => rows.put('photos', photo),

    async markPhotosSaved(ids) {
      const photos = await rows.getMany('photos', ids);
      await rows.put(
        'photos',
        photos.map((photo) => ({ ...photo, unsavedSince: null })),
      );
    },

    async deleteUnusedPhotos(ids) {
      for (const photo of await rows.getMany('photos', ids)) {
        if (!(await isInUse(photo))) await rows.delete('photos', photo);
      }
    },

    deletePhotosUnsavedSince: (latest) =>
      deleteWhere(rows, 'photos', 'unsavedSince', [{ to: latest }]),
  };
}
