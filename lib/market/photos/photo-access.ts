import * as v from 'valibot';
import { isPublic } from '@/lib/domain/catalog/listing';
import type { PhotoFacts } from '@/lib/domain/photos/picture';
import { idField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import type { Visitor } from '../operation';

export const photoQuestion = v.strictObject({
  photoId: idField,
  size: v.picklist(['full', 'thumbnail']),
});

export interface PhotoAnswer {
  file: Blob;
  /** Whether anyone may see it, and so whether a shared cache may keep it. */
  isPublic: boolean;
}

async function isOnShow(tables: Reader, { id, ownerId }: PhotoFacts): Promise<boolean> {
  if ((await tables.find('listings', 'photoIds', [id])).some(isPublic)) return true;
  const owner = await tables.get('accounts', ownerId);
  return owner?.status === 'active' && owner.avatar === `photo:${id}`;
}

/** An order keeps its picture, whatever happens to the listing. */
async function hasBought(tables: Reader, accountId: string, id: string): Promise<boolean> {
  const lines = await tables.find('orderLines', 'image', [`photo:${id}`]);
  const parcels = await tables.getMany(
    'parcels',
    lines.map(({ parcelId }) => parcelId),
  );
  return parcels.some(({ buyerId }) => buyerId === accountId);
}

/** A photo that is not on show is only for its owner, whoever has bought it, and the staff. */
export async function readPhotoFor(
  tables: Reader,
  viewer: Visitor | 'staff',
  { photoId: id, size }: v.InferOutput<typeof photoQuestion>,
): Promise<PhotoAnswer | null> {
  const [photo] = await tables.describePhotos([id]);
  if (!photo) return null;
  const isShown = await isOnShow(tables, photo);
  const maySee =
    isShown ||
    viewer === 'staff' ||
    viewer.id === photo.ownerId ||
    (await hasBought(tables, viewer.id, id));
  const file = maySee && (await tables.readPhoto(id, size));
  return file ? { file, isPublic: isShown } : null;
}
