import * as v from 'valibot';
import { addressSchema, savedAddressForm, typedAddressSchema } from '@/lib/domain/account/address';
import {
  profileSchema,
  toProfileForm,
  typedProfileSchema,
} from '@/lib/domain/account/profile-form';
import { applyEdit, editSchema } from '@/lib/domain/edit';
import { Failure } from '@/lib/domain/failure';
import { photoId, pictureField, type PictureRef } from '@/lib/domain/photos/picture';
import { parseInput } from '@/lib/domain/validation';
import type { Writer } from '@/lib/storage/store';
import { command, NO_INPUT, type Context } from '../operation';
import { claimPhotos, releasePhotos } from '../photos/photo-references';
import { putSeller } from '../selling/listing-writes';

/** Returns the form as it is now saved. */
export const saveProfile = command({
  access: 'member',
  input: editSchema(typedProfileSchema),
  async run({ tables, actor }, edit) {
    const account = {
      ...actor,
      ...parseInput(profileSchema, applyEdit(edit, toProfileForm(actor))),
    };
    await putSeller(tables, account, actor);
    return toProfileForm(account);
  },
});

/** Returns the form as it is now saved. */
export const saveAddress = command({
  access: 'member',
  input: editSchema(typedAddressSchema),
  async run({ tables, actor }, edit) {
    // An address that has been forgotten meanwhile leaves nothing to merge with.
    const form = actor.savedAddress ? applyEdit(edit, savedAddressForm(actor)) : edit.form;
    const savedAddress = parseInput(addressSchema, form);
    await tables.put('accounts', { ...actor, savedAddress });
    return savedAddressForm({ ...actor, savedAddress });
  },
});

export const forgetAddress = command({
  access: 'member',
  input: NO_INPUT,
  run: ({ tables, actor }) => tables.put('accounts', { ...actor, savedAddress: null }),
});

async function setPicture(
  { tables, actor }: Context<'member', Writer>,
  place: 'avatar' | 'shopHeader',
  picture: PictureRef | null,
): Promise<void> {
  if (picture && !photoId(picture)) throw new Failure('photo-missing');
  await claimPhotos(tables, actor.id, [picture]);
  await tables.put('accounts', { ...actor, [place]: picture });
  await releasePhotos(tables, [actor[place]]);
}

export const setAvatar = command({
  access: 'member',
  input: v.strictObject({ avatar: v.nullable(pictureField) }),
  run: (context, { avatar }) => setPicture(context, 'avatar', avatar),
});

export const setShopHeader = command({
  access: 'member',
  input: v.strictObject({ shopHeader: v.nullable(pictureField) }),
  run: (context, { shopHeader }) => setPicture(context, 'shopHeader', shopHeader),
});
