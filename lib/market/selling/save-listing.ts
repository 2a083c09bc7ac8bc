import * as v from 'valibot';
import { newIdsInOrder, newId } from '@/lib/crypto/web-crypto';
import type { Listing } from '@/lib/domain/catalog/listing';
import { variantKey } from '@/lib/domain/catalog/variants';
import { applyEdit } from '@/lib/domain/edit';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { newAddressesIn } from '@/lib/domain/photos/picture';
import { newGroupName, withSharedOf, type ListingChange } from '@/lib/domain/selling/groups';
import { skuKeyOf } from '@/lib/domain/selling/keys';
import { newDraft, revised } from '@/lib/domain/selling/listing-edit';
import {
  listingIntent,
  listingSchema,
  toListingForm,
  typedListingSchema,
} from '@/lib/domain/selling/listing-form';
import { toVariantForm, variantRowsSchema } from '@/lib/domain/selling/variant-form';
import { now } from '@/lib/domain/time';
import { idField, listField, parseInput, type Problem } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { requireConsent } from '../account/consent';
import { findMembers } from '../catalog/groups';
import { requireOwnListing } from '../catalog/listing-access';
import { notify } from '../notifications/notify';
import { command } from '../operation';
import { eraseListings, storeListings } from './listing-writes';
import { screenListings } from './screening';

const refuse = (field: string, problem: Problem): Failure =>
  new Failure('invalid-input', { field, problem });

/** `group` is the whole group as it is about to be, and `formerIds` its members until now. */
async function requireDistinct(
  tables: Reader,
  group: ListingChange[],
  formerIds: string[],
): Promise<void> {
  if (new Set(group.map(({ listing }) => listing.id)).size < group.length)
    throw refuse('variants', 'variant-repeated');
  if (group.length > LIMITS.variants) throw refuse('variants', 'variants-many');
  if (new Set(group.map(({ listing }) => variantKey(listing))).size < group.length)
    throw refuse('variants', 'variant-repeated');
  for (const { listing, before } of group) {
    const key = skuKeyOf(listing);
    if (!key || (before && key === skuKeyOf(before))) continue;
    const holders = [
      ...(await tables.find('listings', 'skuKey', [key])).filter(
        ({ id }) => !formerIds.includes(id),
      ),
      ...group.filter((other) => skuKeyOf(other.listing) === key),
    ];
    if (holders.length > 1) throw new Failure('sku-taken', { text: listing.sku });
  }
}

/** Creates or changes a listing, or with `variants` a group of them. Returns the first one's id. */
export const saveListing = command({
  access: 'member',
  input: v.strictObject({
    form: typedListingSchema,
    asDraft: v.optional(v.boolean(), false),
    /** The listing being edited, with the form as it was when it opened. */
    editing: v.optional(v.strictObject({ id: idField, original: typedListingSchema })),
    /** A variant that is in neither of these stays as it is. */
    variants: v.optional(variantRowsSchema),
    removedIds: v.optional(listField(idField, LIMITS.variants), []),
  }),
  async run({ tables, actor: seller, setup }, { form, asDraft, editing, variants, removedIds }) {
    const at = now();
    const edited = editing && (await requireOwnListing(tables, seller.id, editing.id));
    const members = edited ? await findMembers(tables, edited) : [];
    const intent = listingIntent(edited, asDraft);
    if (intent !== 'draft') requireConsent(setup, seller);
    const shared = edited
      ? applyEdit({ form, original: editing.original }, toListingForm(edited))
      : form;
    if (!setup.takesPictureAddresses && newAddressesIn(shared.images, edited?.images).length > 0)
      throw refuse('form.images', 'image-url-off');

    const rows = variants ?? [{ id: edited?.id, edit: { form: toVariantForm(shared) } }];
    const group = edited?.group || (rows.length > 1 ? newGroupName(newId()) : '');
    const ids = newIdsInOrder(rows.length);
    const changes = rows.map(({ id, edit }): ListingChange => {
      const before = members.find((member) => member.id === id);
      if (id && !before) throw new Failure('edit-conflict', { field: 'variants' });
      const own = before ? applyEdit(edit, toVariantForm(toListingForm(before))) : edit.form;
      const content = parseInput(listingSchema(intent, group !== ''), { ...shared, ...own });
      const blank = newDraft(content, ids(), seller.id, at);
      const base = before ?? (edited ? withSharedOf(edited, blank) : blank);
      const isDraft = intent === 'draft';
      return {
        before,
        listing: revised(base, { ...content, group }, { at, isDraft, isNew: !before }),
      };
    });

    const isIn = ({ id }: Listing): boolean => changes.some(({ before }) => before?.id === id);
    const removed = members.filter((member) => removedIds.includes(member.id) && !isIn(member));
    const others = members.filter((member) => !isIn(member) && !removed.includes(member));
    await requireDistinct(
      tables,
      [...changes, ...others.map((listing) => ({ listing, before: listing }))],
      members.map(({ id }) => id),
    );
    await storeListings(tables, await screenListings(tables, seller, changes));
    await eraseListings(
      tables,
      await tables.getMany(
        'listings',
        removed.map(({ id }) => id),
      ),
    );

    const listingId = changes[0]?.listing.id ?? '';
    if (intent === 'publish') await notify(tables, seller.id, { kind: 'listed', listingId }, false);
    return listingId;
  },
});

/** Copies a listing, or its whole group, as a draft without SKUs. Returns the copy's id. */
export const duplicateListing = command({
  access: 'member',
  input: v.strictObject({ listingId: idField }),
  async run({ tables, actor }, { listingId }) {
    const original = await requireOwnListing(tables, actor.id, listingId);
    if (original.hiddenBy) throw new Failure('listing-hidden');
    const [at, id] = [now(), newId()];
    const group = original.group && newGroupName(id);
    const copies = (await findMembers(tables, original)).map((member) => ({
      listing: { ...newDraft(member, member.id === listingId ? id : newId(), actor.id, at), group },
    }));
    await storeListings(tables, copies);
    return id;
  },
});
