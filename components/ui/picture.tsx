import { clsx } from 'clsx';
import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sampleName, type PictureRef } from '@/lib/domain/picture';
import { commonTexts } from '@/lib/i18n/en/common';
import { BASE_PATH } from '@/lib/settings';
import { useTexts } from '@/stores/language';
import styles from './picture.module.css';

interface PictureProps {
  picture: PictureRef | null;
  /** Empty when the text beside the picture already names it. */
  alt: string;
  /** For what is in view when the page opens. */
  isEager?: boolean;
  className?: string;
}

/** A picture in a 4:5 frame, or a placeholder when there is none or it cannot be loaded. */
export function Picture({ picture, alt, isEager, className }: PictureProps): ReactNode {
  const t = useTexts(commonTexts);
  const [broken, setBroken] = useState<PictureRef | null>(null);
  const drawing = picture && sampleName(picture);
  const src = drawing ? `${BASE_PATH}/samples/${drawing}.svg` : picture;

  return (
    <span className={clsx(styles.frame, className)}>
      {!src || broken === picture ? (
        <ImageOff role="img" aria-label={t.noPicture} />
      ) : (
        <img
          src={src}
          alt={alt}
          loading={isEager ? 'eager' : 'lazy'}
          referrerPolicy="no-referrer"
          onError={() => setBroken(picture)}
        />
      )}
    </span>
  );
}
