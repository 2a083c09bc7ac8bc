import type { PictureRef } from '@/lib/domain/photos/picture';
import { onDemand } from './commands';

const command = onDemand(() => import('@/lib/market/photos/photo-upload'));

export async function uploadPhoto(file: File): Promise<PictureRef> {
  const { preparePhoto } = await import('@/lib/photos/prepare-photo');
  return command('uploadPhoto')(await preparePhoto(file));
}

export const discardUploads = command('discardUploads');
