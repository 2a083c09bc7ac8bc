import { useRef, useState } from 'react';
import * as v from 'valibot';
import { useMember } from '@/components/session/member-guard';
import { type PictureRef, pictureField } from '@/lib/domain/photos/picture';
import { keepUnsent, readUnsent } from '@/stores/device/unsent';
import { type PhotoList, usePhotoList } from './use-photo-list';

export interface Attachments extends PhotoList {
  photos: PictureRef[];
  /** Sends the photos once they are prepared. If that is refused, they stay chosen. */
  sendWith: (send: (photos: PictureRef[]) => Promise<unknown>) => Promise<void>;
}

/** Photos to send with a message or a step of a case. They are kept under `name` until then. */
export function useAttachments(name: string): Attachments {
  const accountId = useMember().id;
  const key = `attachments:${name}`;
  const read = (): PictureRef[] =>
    v.parse(v.fallback(v.array(pictureField), []), readUnsent(accountId, key));
  const [photos, show] = useState(read);
  const latest = useRef(photos);

  function set(next: PictureRef[]): void {
    latest.current = next;
    show(next);
    keepUnsent(accountId, key, next.length > 0 ? next : undefined);
  }
  const list = usePhotoList(`${key}:url`, () => latest.current, set, 'message');

  async function sendWith(send: (photos: PictureRef[]) => Promise<unknown>): Promise<void> {
    if (list.isWorking) await list.whenPrepared();
    const sent = latest.current;
    set([]);
    try {
      await send(sent);
    } catch (error) {
      set([...sent, ...latest.current]);
      throw error;
    }
  }

  return { ...list, photos, sendWith };
}
