import * as v from 'valibot';
import { addressSchema, savedAddressForm, typedAddressSchema } from '@/lib/domain/account/address';
import {
  profileSchema,
  toProfileForm,
  typedProfileSchema,
} from '@/lib/domain/account/profile-form';
import { applyEdit, editSchema } from '@/lib/domain/edit';
import { Failure } from '@/lib/domain/failure';
import { photoId, pictureField } from '@/lib/domain/photos/picture';
import { parseInput } from '@/lib/domain/validation';
import { command, NO_INPUT } from '../operation';
import { claimPhotos, releasePhotos } from '../photos/photo-references';

/** Returns the form as it is now saved. */
export const saveProfile = command({
  access: 'member',
  input: editSchema(typedProfileSchema),
  async run({ tables, actor }, edit) {
    const account = {
      ...actor,
      ...parseInput(profileSchema, applyEdit(edit, toProfileForm(actor))),
    };
    await tables.put('accounts', account);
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

export const setAvatar = command({
  access: 'member',
  input: v.strictObject({ avatar: v.nullable(pictureField) }),
  async run({ tables, actor }, { avatar }) {
    if (avatar && !photoId(avatar)) throw new Failure('photo-missing');
    await claimPhotos(tables, actor.id, [avatar]);
    await tables.put('accounts', { ...actor, avatar });
    await releasePhotos(tables, [actor.avatar]);
  },
});
