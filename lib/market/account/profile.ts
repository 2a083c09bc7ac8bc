import { addressSchema, type AddressForm } from '@/lib/domain/account/address';
import { profileSchema, type ProfileForm } from '@/lib/domain/account/profile-form';
import { Failure } from '@/lib/domain/failure';
import { photoId, type PictureRef } from '@/lib/domain/photos/picture';
import { parseInput } from '@/lib/domain/validation';
import { writeAs, type Token } from '../actor';
import { claimPhotos, releasePhotos } from '../photos/photo-references';

export function saveProfile(token: Token, form: ProfileForm): Promise<void> {
  return writeAs(token, (tables, account) =>
    tables.put('accounts', { ...account, ...parseInput(profileSchema, form) }),
  );
}

/** Null forgets the address. */
export function saveAddress(token: Token, form: AddressForm | null): Promise<void> {
  return writeAs(token, (tables, account) =>
    tables.put('accounts', { ...account, savedAddress: form && parseInput(addressSchema, form) }),
  );
}

export function setAvatar(token: Token, avatar: PictureRef | null): Promise<void> {
  return writeAs(token, async (tables, account) => {
    if (avatar && !photoId(avatar)) throw new Failure('photo-missing');
    await claimPhotos(tables, account.id, [avatar]);
    await tables.put('accounts', { ...account, avatar });
    await releasePhotos(tables, [account.avatar]);
  });
}
