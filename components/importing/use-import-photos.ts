import { useState } from 'react';
import * as v from 'valibot';
import { useMember } from '@/components/session/member-guard';
import type { NamedPhoto } from '@/lib/domain/importing/import-row';
import { type PictureRef, pictureField } from '@/lib/domain/photos/picture';
import { keepUnsent, readUnsent } from '@/stores/device/unsent';
import { discardUploads } from '@/stores/photos/photos';
import { showFailure } from '@/stores/shell/notices';

const NAME = 'importPhotos';
const keptSchema = v.array(v.object({ name: v.string(), picture: pictureField }));

/** For as long as the page lives, since an undo deletes the photos that its listings had. */
const files = new Map<PictureRef, File>();

export interface ImportPhotos {
  list: NamedPhoto[];
  /** A file that comes again takes the place of its namesake. */
  add: (uploaded: [File, PictureRef][]) => void;
  /** Those of the files that this page still has. */
  heldFiles: () => File[];
  clear: () => void;
}

/** The photos that were given for importing, which serve the next sheet too. */
export function useImportPhotos(): ImportPhotos {
  const accountId = useMember().id;
  const read = (): NamedPhoto[] => v.parse(v.fallback(keptSchema, []), readUnsent(accountId, NAME));
  const [list, show] = useState(read);

  function set(photos: NamedPhoto[]): void {
    show(photos);
    keepUnsent(accountId, NAME, photos.length > 0 ? photos : undefined);
  }

  function clear(): void {
    // Only photos that no listing took are discarded.
    discardUploads({ pictures: list.map(({ picture }) => picture) }).catch(showFailure);
    for (const { picture } of list) files.delete(picture);
    set([]);
  }

  return {
    list,
    add(uploaded) {
      if (uploaded.length === 0) return;
      for (const [file, picture] of uploaded) files.set(picture, file);
      const all = [...read(), ...uploaded.map(([{ name }, picture]) => ({ name, picture }))];
      set([...new Map(all.map((photo) => [photo.name, photo])).values()]);
    },
    heldFiles: () => list.flatMap(({ picture }) => files.get(picture) ?? []),
    clear,
  };
}
