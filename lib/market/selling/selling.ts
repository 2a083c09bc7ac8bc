import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import { applyEdit } from '@/lib/domain/edit';
import { Failure } from '@/lib/domain/failure';
import { newAddressesIn } from '@/lib/domain/photos/picture';
import { newDraft, submitted } from '@/lib/domain/selling/listing-edit';
import {
  LISTING_SCHEMAS,
  listingIntent,
  stockField,
  toListingForm,
  typedListingSchema,
} from '@/lib/domain/selling/listing-form';
import { changedPrice, PRICE_CHANGES } from '@/lib/domain/selling/price-change';
import { now } from '@/lib/domain/time';
import { idField, idsField, parseInput, problem, textField } from '@/lib/domain/validation';
import { requireOwnListing, requireOwnListings } from '../catalog/listing-access';
import { notify } from '../notifications/notify';
import { command } from '../operation';
import { eraseListings, storeListings } from './listing-writes';

/** Creates or changes a listing, and returns its id. */
export const saveListing = command({
  access: 'member',
  input: v.strictObject({
    form: typedListingSchema,
    asDraft: v.optional(v.boolean(), false),
    /** The listing being edited, with the form as it was when it opened. */
    editing: v.optional(v.strictObject({ id: idField, original: typedListingSchema })),
  }),
  async run({ tables, actor: seller, setup }, { form, asDraft, editing }) {
    const before = editing && (await requireOwnListing(tables, seller.id, editing.id));
    const intent = listingIntent(before, asDraft);
    const merged = before
      ? applyEdit({ form, original: editing.original }, toListingForm(before))
      : form;
    const content = parseInput(LISTING_SCHEMAS[intent], merged);

    if (!setup.takesPictureAddresses && newAddressesIn(content.images, before?.images).length > 0) {
      throw new Failure('invalid-input', {
        field: 'form.images',
        problem: problem('image-url-off'),
      });
    }

    const base = before ?? newDraft(content, newId(), seller.id, now());
    const listing =
      intent === 'draft'
        ? { ...base, ...content, updatedAt: now() }
        : submitted(base, content, now());
    await storeListings(tables, [{ listing, before }]);
    if (intent === 'publish')
      await notify(tables, seller.id, { kind: 'listed', listingId: listing.id }, false);
    return listing.id;
  },
});

export const deleteListings = command({
  access: 'member',
  input: v.strictObject({ listingIds: idsField }),
  worksWhenFull: true,
  run: async ({ tables, actor }, { listingIds }) =>
    eraseListings(tables, await requireOwnListings(tables, actor.id, listingIds)),
});

/** Returns how many were marked: drafts are passed over. */
export const markSold = command({
  access: 'member',
  input: v.strictObject({ listingIds: idsField }),
  async run({ tables, actor }, { listingIds }) {
    const changes = (await requireOwnListings(tables, actor.id, listingIds))
      .filter(({ status }) => status !== 'draft')
      .map((before) => ({ before, listing: { ...before, markedSold: true, updatedAt: now() } }));
    await storeListings(tables, changes);
    return changes.length;
  },
});

/** A listing that has sold down to 0 needs a new quantity. */
export const markAvailable = command({
  access: 'member',
  input: v.strictObject({ listingId: idField, stock: v.optional(stockField(1)) }),
  async run({ tables, actor }, input) {
    const before = await requireOwnListing(tables, actor.id, input.listingId);
    const stock = input.stock ?? before.stock;
    if (stock === 0) throw new Failure('needs-stock');
    const listing = { ...before, stock, markedSold: false, updatedAt: now() };
    await storeListings(tables, [{ listing, before }]);
  },
});

export const changePrices = command({
  access: 'member',
  input: v.strictObject({
    listingIds: idsField,
    kind: v.picklist(PRICE_CHANGES),
    price: textField(),
  }),
  async run({ tables, actor }, { listingIds, ...change }) {
    const changes = (await requireOwnListings(tables, actor.id, listingIds)).map((before) => {
      const price = changedPrice(before.price, change);
      const listing =
        before.status === 'draft'
          ? { ...before, price, updatedAt: now() }
          : submitted(before, { price }, now());
      return { before, listing };
    });
    await storeListings(tables, changes);
  },
});
