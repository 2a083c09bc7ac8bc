import { useEffect, useState } from 'react';
import { connection } from '@/lib/client/client';
import type { PhotoFiles, PictureRef } from '@/lib/domain/photos/picture';
import { command } from '../market/command';
import { currentTokens } from '../session/tokens';

/** How long an address outlives its picture, in milliseconds, so that the next page can take it over. */
const HANDOVER = 1000;

/** The thumbnails that are on screen, by photo. */
const thumbnails = new Map<string, string>();

function release(id: string, url: string): void {
  if (thumbnails.get(id) === url) thumbnails.delete(id);
  URL.revokeObjectURL(url);
}

/**
 * An address for an uploaded photo: undefined while it loads, null when it is gone. A thumbnail of
 * it that is at hand, as on the card that was just opened, stands in meanwhile.
 */
export function usePhotoUrl(id: string | null, size: keyof PhotoFiles): string | null | undefined {
  const [loaded, setLoaded] = useState({
    id,
    url: id && (connection.thumbnailUrl?.(id) ?? thumbnails.get(id)),
  });

  useEffect(() => {
    if (!id) return;
    const url = connection.photoUrl(id, size, currentTokens()).catch(() => null);
    let isCurrent = true;
    void url.then((found) => {
      if (!isCurrent) return;
      setLoaded({ id, url: found });
      if (found && size === 'thumbnail') thumbnails.set(id, found);
    });
    return () => {
      isCurrent = false;
      void url.then((found) => found && setTimeout(release, HANDOVER, id, found));
    };
  }, [id, size]);

  return loaded.id === id ? loaded.url : undefined;
}

export async function uploadPhoto(file: File): Promise<PictureRef> {
  const { preparePhoto } = await import('@/lib/photos/prepare-photo');
  return command('photos.uploadPhoto')(await preparePhoto(file));
}

export const discardUploads = command('photos.discardUploads');
