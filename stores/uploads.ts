import type { PictureRef } from '@/lib/domain/picture';
import * as market from '@/lib/market/photo-upload';
import { preparePhoto } from '@/lib/photos/prepare-photo';
import { withSession } from './session';

export async function uploadPhoto(file: File): Promise<PictureRef> {
  return withSession(market.uploadPhoto)(await preparePhoto(file));
}

export const discardUploads = withSession(market.discardUploads);
