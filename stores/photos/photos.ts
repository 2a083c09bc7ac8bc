import { useEffect, useState } from 'react';
import { connection } from '@/lib/client/client';
import type { PhotoFiles, PictureRef } from '@/lib/domain/photos/picture';
import { command } from '../market/command';
import { currentTokens } from '../session/tokens';

/** An address for an uploaded photo: undefined while it loads, null when it is gone. */
export function usePhotoUrl(id: string | null, size: keyof PhotoFiles): string | null | undefined {
  const [loaded, setLoaded] = useState<{ id: string; url: string | null }>();

  useEffect(() => {
    if (!id) return;
    const url = connection.photoUrl(id, size, currentTokens()).catch(() => null);
    let isCurrent = true;
    void url.then((found) => isCurrent && setLoaded({ id, url: found }));
    return () => {
      isCurrent = false;
      void url.then((found) => found && URL.revokeObjectURL(found));
    };
  }, [id, size]);

  return loaded?.id === id ? loaded.url : undefined;
}

export async function uploadPhoto(file: File): Promise<PictureRef> {
  const { preparePhoto } = await import('@/lib/photos/prepare-photo');
  return command('photos.uploadPhoto')(await preparePhoto(file));
}

export const discardUploads = command('photos.discardUploads');
