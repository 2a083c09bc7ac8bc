import * as v from 'valibot';
import { addressSchema } from '@/lib/domain/account/address';
import { profileSchema } from '@/lib/domain/account/profile-form';
import { Failure } from '@/lib/domain/failure';
import { photoId, pictureField } from '@/lib/domain/photos/picture';
import { command } from '../operation';
import { claimPhotos, releasePhotos } from '../photos/photo-references';

export const saveProfile = command({
  access: 'member',
  input: profileSchema,
  run: ({ tables, actor }, profile) => tables.put('accounts', { ...actor, ...profile }),
});

/** Null forgets the address. */
export const saveAddress = command({
  access: 'member',
  input: v.strictObject({ address: v.nullable(addressSchema) }),
  run: ({ tables, actor }, { address }) =>
    tables.put('accounts', { ...actor, savedAddress: address }),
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
