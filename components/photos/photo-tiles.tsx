import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Picture } from '@/components/ui/content/picture';
import { VisuallyHidden } from '@/components/ui/content/text';
import { IconButton } from '@/components/ui/controls/button';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useTexts } from '@/stores/shell/language';
import styles from './photo-field.module.css';
import type { PhotoList } from './use-photo-list';

export function PhotoTiles({
  pictures,
  photos,
}: {
  pictures: PictureRef[];
  photos: PhotoList;
}): ReactNode {
  const t = useTexts(sellingTexts).photos;
  const [announcement, setAnnouncement] = useState('');

  // The buttons at the ends only look disabled: a truly disabled one would drop the focus.
  function move(from: number, to: number): void {
    if (to < 0 || to >= pictures.length) return;
    photos.move(from, to);
    setAnnouncement(t.movedTo(to + 1));
  }

  function remove(picture: PictureRef, button: HTMLElement): void {
    const tile = button.closest('li');
    const neighbour = tile?.nextElementSibling ?? tile?.previousElementSibling;
    const picker = button.closest('form')?.querySelector<HTMLElement>('[type=file]');
    (neighbour?.querySelectorAll('button')[1] ?? picker)?.focus();
    photos.remove(picture);
  }

  return (
    <div>
      <ol className={styles.tiles}>
        {pictures.map((picture, index) => (
          <li key={picture}>
            <Picture picture={picture} alt={t.name(index + 1)} />
            {index === 0 && <Badge className={styles.cover}>{t.cover}</Badge>}
            <div className={styles.tools}>
              <IconButton
                label={t.earlier(index + 1)}
                aria-disabled={index === 0 || undefined}
                onClick={() => move(index, index - 1)}
              >
                <ChevronLeft />
              </IconButton>
              <IconButton
                label={t.remove(index + 1)}
                onClick={(event) => remove(picture, event.currentTarget)}
              >
                <X />
              </IconButton>
              <IconButton
                label={t.later(index + 1)}
                aria-disabled={index === pictures.length - 1 || undefined}
                onClick={() => move(index, index + 1)}
              >
                <ChevronRight />
              </IconButton>
            </div>
          </li>
        ))}
      </ol>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
    </div>
  );
}
