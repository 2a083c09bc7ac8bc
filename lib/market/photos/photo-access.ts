import * as v from 'valibot';
import { picturesOf } from '@/lib/domain/account/account';
import { isPublic } from '@/lib/domain/catalog/listing';
import { caseFor, photosOf } from '@/lib/domain/orders/problem-case';
import type { PhotoFacts } from '@/lib/domain/photos/picture';
import { idField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { isInCase } from '../messages/in-case';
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
  return owner?.status === 'active' && picturesOf(owner).includes(`photo:${id}`);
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

/** In a message, or in a case. */
async function wasSentTo(tables: Reader, accountId: string, id: string): Promise<boolean> {
  for (const { threadId } of await tables.find('messages', 'photoIds', [id]))
    if (await tables.get('threadMembers', [threadId, accountId])) return true;
  return (await tables.find('problemCases', 'photoIds', [id])).some(
    (problem) =>
      [problem.buyerId, problem.sellerId].includes(accountId) &&
      photosOf(caseFor(problem, problem.buyerId === accountId ? 'buyer' : 'seller')).includes(
        `photo:${id}`,
      ),
  );
}

/** A photo that is only in messages is kept from the staff, unless one of them is in a case. */
async function isOpenToStaff(tables: Reader, id: string): Promise<boolean> {
  const messages = await tables.find('messages', 'photoIds', [id]);
  if (messages.length === 0) return true;
  for (const message of messages) if (await isInCase(tables, message)) return true;
  for (const table of ['listings', 'reports', 'problemCases', 'decisions'] as const)
    if ((await tables.count(table, 'photoIds', [id])) > 0) return true;
  return false;
}

/** A photo that is not on show is for its owner, whoever has bought or been sent it, and the staff. */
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
    (viewer === 'staff'
      ? await isOpenToStaff(tables, id)
      : viewer.id === photo.ownerId ||
        (await hasBought(tables, viewer.id, id)) ||
        (await wasSentTo(tables, viewer.id, id)));
  const file = maySee && (await tables.readPhoto(id, size));
  return file ? { file, isPublic: isShown } : null;
}
