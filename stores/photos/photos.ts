import { useEffect, useState } from 'react';
import type { PhotoFiles } from '@/lib/domain/photos/picture';
import { getPhoto } from '@/lib/market/photos';

/** An address for an uploaded photo: undefined while it loads, null when it is gone. */
export function usePhotoUrl(id: string | null, size: keyof PhotoFiles): string | null | undefined {
  const [loaded, setLoaded] = useState<{ id: string; url: string | null }>();

  useEffect(() => {
    if (!id) return;
    const url = getPhoto(id, size).then(
      (blob) => blob && URL.createObjectURL(blob),
      () => null,
    );
    let isCurrent = true;
    void url.then((found) => isCurrent && setLoaded({ id, url: found }));
    return () => {
      isCurrent = false;
      void url.then((found) => found && URL.revokeObjectURL(found));
    };
  }, [id, size]);

  return loaded?.id === id ? loaded.url : undefined;
}
