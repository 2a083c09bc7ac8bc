import sharp, { type Metadata } from 'sharp';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { PHOTO_QUALITY, PHOTO_SIDES, type PhotoFiles } from '@/lib/domain/photos/picture';

// Only the formats that cameras and browsers make, and no memory kept between photos.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['VipsForeignLoadJpegBuffer', 'VipsForeignLoadPngBuffer', 'VipsForeignLoadWebpBuffer'],
});
sharp.cache(false);

const NAMELESS = { text: 'The file' };
const MOST_PIXELS = LIMITS.uploadMegapixels * 1e6;

/** A list opens with several thumbnails, so those are worth the slower encoder. */
function shrink(bytes: Uint8Array, size: keyof PhotoFiles): Promise<Buffer> {
  const longestSide = PHOTO_SIDES[size];
  return sharp(bytes, { limitInputPixels: MOST_PIXELS, autoOrient: true })
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: PHOTO_QUALITY * 100, mozjpeg: size === 'thumbnail' })
    .toBuffer();
}

const toJpeg = (bytes: Buffer): Blob => new Blob([new Uint8Array(bytes)], { type: 'image/jpeg' });

/** Draws an upload anew, so that only its pixels are kept: no metadata, and nothing that is no picture. */
export async function redraw(upload: unknown): Promise<PhotoFiles> {
  if (!(upload instanceof Blob))
    throw new Failure('invalid-input', { field: 'full', problem: 'missing' });
  const bytes = new Uint8Array(await upload.arrayBuffer());
  const measure = async (): Promise<Metadata> =>
    sharp(bytes, { limitInputPixels: false }).metadata();
  const { width, height } = await measure().catch(() => {
    throw new Failure('photo-not-image', NAMELESS);
  });
  if (width * height > MOST_PIXELS)
    throw new Failure('photo-large', { ...NAMELESS, count: LIMITS.uploadMegapixels });

  const full = await shrink(bytes, 'full').catch(() => {
    throw new Failure('photo-damaged', NAMELESS);
  });
  return { full: toJpeg(full), thumbnail: toJpeg(await shrink(full, 'thumbnail')) };
}
