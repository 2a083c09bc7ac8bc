import type * as v from 'valibot';
import { newIdsInOrder } from '@/lib/crypto/web-crypto';
import { toListingDetails, type Listing } from '@/lib/domain/catalog/listing';
import { planImport } from '@/lib/domain/importing/import-plan';
import {
  changesSomething,
  importSchema,
  type NamedPhoto,
  type PlannedRow,
  type PreviewedRow,
} from '@/lib/domain/importing/import-row';
import { photoId, photoIdsOf } from '@/lib/domain/photos/picture';
import type { ListingChange } from '@/lib/domain/selling/groups';
import { now, type Instant } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/store';
import { wait } from '@/lib/timing';
import { requireConsent } from '../account/consent';
import { command, query, type Context } from '../operation';
import { recordBatch } from '../selling/batches';
import { sendListingAlerts } from '../selling/listing-alerts';
import { inParts, putListings } from '../selling/listing-writes';
import { screenListings } from '../selling/screening';

/** The given photos that are still there. One that a listing has already is known by that name. */
async function knownPhotos(
  { tables, actor }: Context<'member', Reader>,
  given: NamedPhoto[],
  existing: Listing[],
): Promise<NamedPhoto[]> {
  if (given.length === 0) return [];
  const pictures = [
    ...given.map(({ picture }) => picture),
    ...existing.flatMap((one) => one.images),
  ];
  const facts = await tables.describePhotos([...new Set(photoIdsOf(pictures))]);
  const own = facts
    .filter(({ ownerId }) => ownerId === actor.id)
    .sort((a, b) => Number(!a.unsavedSince) - Number(!b.unsavedSince));
  const digests = new Map(own.map(({ id, digest = id }) => [id, digest]));
  const ids = new Map(own.map(({ id, digest = id }) => [digest, id]));
  return given.flatMap(({ name, picture }) => {
    const id = ids.get(digests.get(photoId(picture) ?? '') ?? '');
    return id ? [{ name, picture: `photo:${id}` as const }] : [];
  });
}

async function plan(
  context: Context<'member', Reader>,
  { rows, photos: given, lookalikes }: v.InferOutput<typeof importSchema>,
  at: Instant,
): Promise<Iterable<PlannedRow>> {
  const { tables, actor, setup } = context;
  const existing = await tables.find('listings', 'sellerId,createdAt', [actor.id]);
  const photos = await knownPhotos(context, given, existing);
  return planImport(rows, {
    ...{ sellerId: actor.id, existing, photos, lookalikes, at, newId: newIdsInOrder(rows.length) },
    takesPictureAddresses: setup.takesPictureAddresses,
  });
}

function toPreview(row: PlannedRow): PreviewedRow {
  if (!('listing' in row)) return row;
  const { listing, before, ...about } = row;
  return {
    ...about,
    listing: toListingDetails(listing),
    ...(before && { before: toListingDetails(before) }),
  };
}

/** The dry run: each row as it would be. */
export const previewImport = query({
  access: 'member',
  input: importSchema,
  async run(context, input) {
    const planned: PreviewedRow[] = [];
    // The tables are not read again, so it is safe to wait.
    for (const part of inParts(await plan(context, input, now()))) {
      planned.push(...part.map(toPreview));
      await wait(0);
    }
    return planned;
  },
  topics: ({ actor }) => [`selling:${actor.id}`],
});

/** All of the sound rows or none, planned anew inside the write. Returns how many were stored. */
export const runImport = command({
  access: 'member',
  input: importSchema,
  async run(context, input) {
    const [tables, sellerId, createdAt] = [context.tables, context.actor.id, now()];
    requireConsent(context.setup, context.actor);
    const changes: ListingChange[] = [];
    let count = 0;
    for (const part of inParts(await plan(context, input, createdAt))) {
      const changed = part.filter(changesSomething);
      changes.push(
        ...(await putListings(tables, await screenListings(tables, context.actor, changed))),
      );
      count += changed.length;
    }
    await recordBatch(tables, { sellerId, kind: 'import', name: input.name, createdAt }, changes);
    await sendListingAlerts(tables, changes);
    return count;
  },
});
