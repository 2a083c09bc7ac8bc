import { clsx } from 'clsx';
import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BASE_PATH } from '@/lib/build-settings';
import { photoId, sampleName, type PhotoFiles, type PictureRef } from '@/lib/domain/photos/picture';
import { commonTexts } from '@/lib/i18n/en/common';
import { firstPictureVariable } from '@/lib/protocol/first-data';
import { drawingPath } from '@/lib/routing/routes';
import { useConsent } from '@/stores/discretion/consent';
import { usePhotoUrl } from '@/stores/photos/photos';
import { useIsOnFirstPage } from '@/stores/shell/hydrated';
import { useTexts } from '@/stores/shell/language';
import styles from './picture.module.css';

/** Also a file in `public`. */
type Shown = PictureRef | `/${string}` | null;

interface PictureProps {
  picture: Shown;
  /** Empty when the text beside the picture already names it. */
  alt: string;
  size?: keyof PhotoFiles;
  /** For what is in view when the page opens. */
  isEager?: boolean;
  className?: string;
}

const isFile = (shown: Shown): shown is `/${string}` => shown?.[0] === '/';

const isOurs = (shown: Shown): boolean => isFile(shown) || Boolean(shown && sampleName(shown));

/** Undefined while a photo loads, null when there is nothing to show. */
function useSource(shown: Shown, size: keyof PhotoFiles): string | null | undefined {
  const picture = isFile(shown) ? null : shown;
  const id = picture && photoId(picture);
  const photoUrl = usePhotoUrl(id, size);
  const drawing = picture && sampleName(picture);
  if (isFile(shown)) return BASE_PATH + shown;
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
  // Behind the age gate, nobody's photo is fetched.
  const isAllowed = useConsent(({ ageVerified }) => ageVerified || isOurs(picture));
  const src = useSource(isAllowed ? picture : null, size);
  const isShown = src && src !== broken;
  const shade = isOurs(picture) ? styles.drawing : styles.photo;

  return (
    <span className={clsx(styles.frame, isShown && shade, className)}>
      {(src === null || src === broken) && <ImageOff role="img" aria-label={t.noPicture} />}
      {isShown && (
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
export function AwaitedPicture({ index }: { index: number }): ReactNode {
  const isOnFirstPage = useIsOnFirstPage();
  const backgroundImage = isOnFirstPage ? `var(${firstPictureVariable(index)})` : undefined;
  return <span className={clsx(styles.frame, styles.photo)} style={{ backgroundImage }} />;
}
