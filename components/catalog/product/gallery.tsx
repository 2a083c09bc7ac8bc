import { useRef, useState, type ReactNode } from 'react';
import { AwaitedPicture, Picture } from '@/components/ui/content/picture';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import type { ProductCard } from '@/lib/domain/catalog/listing';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { productTexts } from '@/lib/i18n/en/product';
import { useTexts } from '@/stores/shell/language';
import { SoldOverlay } from '../product-card';
import styles from './gallery.module.css';

const Dialog = lazyPart(async () => (await import('@/components/ui/feedback/dialog')).Dialog);

interface GalleryProps {
  card: ProductCard;
  /** Until they are known, the card's own is shown. */
  images?: PictureRef[];
}

export function Gallery({
  card: { image, title, isAvailable },
  images = image ? [image] : [],
}: GalleryProps): ReactNode {
  const t = useTexts(productTexts).gallery;
  const track = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const [zoomed, setZoomed] = useState<number | null>(null);
  const describe = (index: number): string => t.picture(title, index + 1, images.length);

  function show(index: number): void {
    track.current?.scrollTo({ left: index * track.current.clientWidth });
  }

  return (
    <section aria-label={t.label} className={styles.gallery}>
      <div className={styles.stage}>
        <div
          ref={track}
          className={styles.track}
          onScroll={({ currentTarget }) =>
            setCurrent(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
          }
        >
          {images.length === 0 && <Picture picture={null} alt="" />}
          {images.map((picture, index) => (
            <button
              key={picture}
              type="button"
              aria-label={t.enlarge(index + 1)}
              onClick={() => setZoomed(index)}
            >
              <Picture picture={picture} alt={describe(index)} size="full" isEager={index === 0} />
            </button>
          ))}
        </div>
        {!isAvailable && <SoldOverlay />}
      </div>
      {images.length > 1 && (
        <div className={styles.thumbnails}>
          {images.map((picture, index) => (
            <button
              key={picture}
              type="button"
              aria-label={t.show(index + 1)}
              aria-current={index === current}
              onClick={() => show(index)}
            >
              <Picture picture={picture} alt="" />
            </button>
          ))}
        </div>
      )}
      {zoomed !== null && (
        <Dialog title={describe(zoomed)} size="wide" onClose={() => setZoomed(null)}>
          <Picture
            picture={images[zoomed] ?? null}
            alt={describe(zoomed)}
            size="full"
            className={styles.zoomed}
          />
        </Dialog>
      )}
    </section>
  );
}

export function GallerySkeleton(): ReactNode {
  return (
    <div className={styles.gallery}>
      <div className={styles.stage}>
        <div className={styles.track}>
          <AwaitedPicture index={0} />
        </div>
      </div>
    </div>
  );
}
