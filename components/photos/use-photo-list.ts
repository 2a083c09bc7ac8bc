import { useRef, useState } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Failure, toFailure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { parseImageUrl, type PictureRef } from '@/lib/domain/photos/picture';
import { keepUnsent, readUnsent } from '@/stores/device/unsent';
import { discardUploads, uploadPhoto } from '@/stores/photos/photos';
import { showFailure } from '@/stores/shell/notices';

export interface PhotoList {
  typedUrl: string;
  setTypedUrl: (url: string) => void;
  isUrlInvalid: boolean;
  /** False if there is something typed that could not be added. */
  addTypedUrl: () => boolean;
  addFiles: (files: File[]) => Promise<void>;
  move: (from: number, to: number) => void;
  remove: (picture: PictureRef) => void;
  isWorking: boolean;
  /** Waits for the photos that are being prepared, and tells whether all of them were taken. */
  whenPrepared: () => Promise<boolean>;
  failures: Failure[];
}

const ROOM = {
  listing: [LIMITS.photos, 'too-many-photos'],
  message: [LIMITS.attachedPhotos, 'too-many-attachments'],
} as const;

/** Takes a getter, since the list may change while a photo is being prepared. */
export function usePhotoList(
  urlName: string,
  current: () => PictureRef[],
  onChange: (pictures: PictureRef[]) => void,
  purpose: keyof typeof ROOM = 'listing',
): PhotoList {
  const accountId = useMember().id;
  const [url, showUrl] = useState(() => ({
    typed: String(readUnsent(accountId, urlName) ?? ''),
    isInvalid: false,
  }));
  const [failures, setFailures] = useState<Failure[]>([]);
  const [uploads, setUploads] = useState(0);
  const underWay = useRef(new Set<Promise<boolean>>());
  const [most, whenFull] = ROOM[purpose];
  const isFull = (): boolean => current().length >= most;

  function setUrl(next: typeof url): void {
    showUrl(next);
    keepUnsent(accountId, urlName, next.typed || undefined);
  }

  function addTypedUrl(): boolean {
    if (url.typed.trim() === '') return true;
    const picture = parseImageUrl(url.typed);
    if (!picture) {
      setUrl({ ...url, isInvalid: true });
      document.querySelector<HTMLElement>('[name=imageUrl]')?.focus();
      return false;
    }
    const isNew = !current().includes(picture);
    if (isNew && isFull()) {
      setFailures([new Failure(whenFull)]);
      return false;
    }
    if (isNew) onChange([...current(), picture]);
    setUrl({ typed: '', isInvalid: false });
    return true;
  }

  async function prepare(files: File[]): Promise<boolean> {
    const refused: Failure[] = [];
    setFailures([]);
    setUploads((count) => count + 1);
    for (const file of files) {
      if (isFull()) {
        refused.push(new Failure(whenFull));
        break;
      }
      await uploadPhoto(file).then(
        (picture) => onChange([...current(), picture]),
        (error: unknown) => refused.push(toFailure(error)),
      );
    }
    setFailures((earlier) => [...earlier, ...refused]);
    setUploads((count) => count - 1);
    return refused.length === 0;
  }

  async function addFiles(files: File[]): Promise<void> {
    const batch = prepare(files);
    underWay.current.add(batch);
    await batch;
    underWay.current.delete(batch);
  }

  async function whenPrepared(): Promise<boolean> {
    // A set's iterator also comes to what is added meanwhile.
    for (const batch of underWay.current) if (!(await batch)) return false;
    return true;
  }

  return {
    typedUrl: url.typed,
    isUrlInvalid: url.isInvalid,
    setTypedUrl: (typed) => setUrl({ typed, isInvalid: false }),
    addTypedUrl,
    addFiles,
    move(from, to) {
      const pictures = [...current()];
      pictures.splice(to, 0, ...pictures.splice(from, 1));
      onChange(pictures);
    },
    remove(picture) {
      onChange(current().filter((other) => other !== picture));
      setFailures([]);
      discardUploads({ pictures: [picture] }).catch(showFailure);
    },
    isWorking: uploads > 0,
    whenPrepared,
    failures,
  };
}
