import type { PhotoFiles } from '@/lib/domain/photos/picture';
import { read } from '@/lib/storage/browser/transaction';

/** Like a file on a CDN, a photo is open to whoever has its random id. */
export function getPhoto(id: string, size: keyof PhotoFiles): Promise<Blob | null> {
  return read(async (tables) => (await tables.get('photos', id))?.[size] ?? null);
}
