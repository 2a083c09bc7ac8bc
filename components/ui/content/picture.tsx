import { clsx } from 'clsx';
import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { photoId, sampleName, type PhotoFiles, type PictureRef } from '@/lib/domain/photos/picture';
import { firstPictureVariable } from '@/lib/hosting/first-data';
import { commonTexts } from '@/lib/i18n/en/common';
import { drawingPath } from '@/lib/routing/routes';
import { usePhotoUrl } from '@/stores/photos/photos';
import { useTexts } from '@/stores/shell/language';
import styles from './picture.module.css';

interface PictureProps {
  picture: PictureRef | null;
  /** Empty when the text beside the picture already names it. */
  alt: string;
  size?: keyof PhotoFiles;
  /** For what is in view when the page opens. */
  isEager?: boolean;
  className?: string;
}

/** Undefined while a photo loads, null when there is nothing to show. */
function useSource(picture: PictureRef | null, size: keyof PhotoFiles): string | null | undefined {
  const id = picture && photoId(picture);
  const photoUrl = usePhotoUrl(id, size);
  const drawing = picture && sampleName(picture);
  if (drawing) return drawingPath(drawing);
  return id ? photoUrl : picture;
}

/** A picture in a 4:5 frame, or a placeholder when there is none or it cannot be loaded. */
export function Picture({
  picture,
  alt,
  size = 'thumbnail',
  isEager,
  className,
}: PictureProps): ReactNode {
  const t = useTexts(commonTexts);
  const [broken, setBroken] = useState<string | null>(null);
  const src = useSource(picture, size);

  return (
    <span className={clsx(styles.frame, className)}>
      {(src === null || src === broken) && <ImageOff role="img" aria-label={t.noPicture} />}
      {src && src !== broken && (
        <img
          src={src}
          alt={alt}
          loading={isEager ? 'eager' : 'lazy'}
          fetchPriority={isEager ? 'high' : undefined}
          referrerPolicy="no-referrer"
          draggable={false}
          onError={() => setBroken(src)}
        />
      )}
    </span>
  );
}

/** A skeleton's frame. It shows the page's picture of that number, if a server has named one. */
export function AwaitedPicture({ index }: { index?: number }): ReactNode {
  const backgroundImage = index === undefined ? undefined : `var(${firstPictureVariable(index)})`;
  return <span className={styles.frame} style={{ backgroundImage }} />;
}
