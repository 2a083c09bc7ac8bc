import * as v from 'valibot';
import { digestOf, newId } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import {
  ABANDONED_AFTER,
  photoIdsOf,
  pictureField,
  toBytes,
  type PictureRef,
} from '@/lib/domain/photos/picture';
import { addTime, now } from '@/lib/domain/time';
import { listField } from '@/lib/domain/validation';
import { command, query } from '../operation';
import { photoQuestion, readPhotoFor } from './photo-access';

const photoFile = v.pipe(
  v.blob(),
  v.mimeType(['image/jpeg', 'image/webp']),
  v.maxSize(LIMITS.uploadMegabytes * 2 ** 20),
);

/** Null for a photo that is gone, and for one that this visitor may not see. */
export const getPhoto = query({
  access: 'anyone',
  input: photoQuestion,
  carriesFiles: true,
  run: ({ tables, actor }, question) => readPhotoFor(tables, actor, question),
  topics: () => [],
});

/** Stores a photo at once, so that a half-filled form still has it after a reload. */
export const uploadPhoto = command({
  access: 'member',
  input: v.strictObject({ full: photoFile, thumbnail: photoFile }),
  carriesFiles: true,
  // Photos are part of saving a listing or an import, which is what the rate limit counts.
  isUncounted: true,
  prepare: async (_, { full, thumbnail }) => ({
    full: await toBytes(full),
    thumbnail: await toBytes(thumbnail),
    digest: await digestOf(full),
  }),
  async run({ tables, actor, setup }, { full, thumbnail }, files): Promise<PictureRef> {
    // A server has its upkeep for this.
    if (!setup.isShared) await tables.deletePhotosUnsavedSince(addTime(now(), -ABANDONED_AFTER));
    const stored = setup.photoQuota < Infinity ? await tables.sumPhotoBytes(actor.id) : 0;
    if (stored + full.size + thumbnail.size > setup.photoQuota)
      throw new Failure('photos-full', { count: Math.floor(setup.photoQuota / 2 ** 20) });
    const id = newId();

    await tables.addPhoto({ id, ownerId: actor.id, ...files, unsavedSince: now() });
    return `photo:${id}`;
  },
});

/** Deletes those of the pictures that are uploads which were never saved with anything. */
export const discardUploads = command({
  access: 'member',
  input: v.strictObject({ pictures: listField(pictureField, LIMITS.importPhotos) }),
  isUncounted: true,
  worksWhenFull: true,
  async run({ tables, actor }, { pictures }) {
    const photos = await tables.describePhotos(photoIdsOf(pictures));
    const unsaved = photos.filter(
      ({ ownerId, unsavedSince }) => ownerId === actor.id && unsavedSince,
    );
    await tables.deleteUnusedPhotos(unsaved.map(({ id }) => id));
  },
});
