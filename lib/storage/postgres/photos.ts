import { toBlob, type StoredFile } from '@/lib/domain/photos/picture';
import type { PhotoReads, PhotoWrites } from '../named';
import type { RowWrites } from '../store';
import { sqlName } from './columns';
import { selectNumber } from './rows';
import type { Scope } from './scope';

export function photoReads({ sql }: Scope): PhotoReads {
  return {
    async readPhoto(id, size) {
      const [photo] = await sql.query<Exclude<StoredFile, Blob>>(
        `select ${sqlName(size)} as bytes, ${sqlName(`${size}Type`)} as type from photos where id = $1`,
        id,
      );
      return photo ? toBlob(photo) : null;
    },

    async describePhotos(ids) {
      if (ids.length === 0) return [];
      const photos = await sql.query<{
        id: string;
        owner_id: string;
        unsaved_since: Date | null;
        digest: string | null;
      }>('select id, owner_id, unsaved_since, digest from photos where id = any($1::text[])', ids);
      return photos.map((photo) => ({
        id: photo.id,
        ownerId: photo.owner_id,
        unsavedSince: photo.unsaved_since?.toISOString() ?? null,
        ...(photo.digest && { digest: photo.digest }),
      }));
    },

    listPhotoIds: async (ownerId) =>
      (await sql.query<{ id: string }>('select id from photos where owner_id = $1', ownerId)).map(
        ({ id }) => id,
      ),

    sumPhotoBytes: (ownerId) =>
      selectNumber(
        sql.query,
        'select sum(octet_length("full") + octet_length(thumbnail)) from photos where owner_id = $1',
        ownerId,
      ),
  };
}

export function photoWrites({ sql }: Scope, rows: RowWrites): PhotoWrites {
  async function forEach(ids: string[], statement: string): Promise<void> {
    if (ids.length > 0) await sql.query(statement, ids);
  }

  return {
    addPhoto: (photo) => rows.put('photos', photo),

    markPhotosSaved: (ids) =>
      forEach(ids, 'update photos set unsaved_since = null where id = any($1::text[])'),

    deleteUnusedPhotos: (ids) =>
      forEach(
        ids,
        `delete from photos where id = any($1::text[])
           and not exists (select from listings where photo_ids @> array[photos.id])
           and not exists (select from batches where photo_ids @> array[photos.id])
           and not exists (select from messages where photo_ids @> array[photos.id])
           and not exists (select from problem_cases where photo_ids @> array[photos.id])
           and not exists (select from reports where photo_ids @> array[photos.id])
           and not exists (select from decisions where photo_ids @> array[photos.id])
           and not exists (select from order_lines where image = 'photo:' || photos.id)
           and not exists (select from accounts where id = owner_id and 'photo:' || photos.id in (avatar, shop_header))`,
      ),

    deletePhotosUnsavedSince: async (latest) =>
      void (await sql.query('delete from photos where unsaved_since <= $1', latest)),
  };
}
