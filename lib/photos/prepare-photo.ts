import { Failure, type FailureCode } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { PHOTO_QUALITY, PHOTO_SIDES, type PhotoFiles } from '@/lib/domain/photos/picture';

/** The longest side, in pixels. */

const COMMON_FORMAT = /^(ÿØÿ|.PNG|GIF8|RIFF.{4}WEBP)/s;
const RARE_FORMAT = /^(.{4}ftyp(hei|hev|mif|msf|avi)|II\*|MM.\*|8BPS|<\?xml|<svg)/s;

/** Goes by the first bytes, since a file's name and type can say anything. */
async function whyUnreadable(file: File): Promise<FailureCode> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  if (COMMON_FORMAT.test(start)) return 'photo-damaged';
  return RARE_FORMAT.test(start) ? 'photo-format' : 'photo-not-image';
}

/** Loading reads only the size, so that a huge picture can be refused before it is unpacked. */
function load(url: string): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image.naturalWidth > 0 ? image : null);
    image.onerror = () => resolve(null);
    image.src = url;
  });
}

function redraw(image: HTMLImageElement, longestSide: number): Promise<Blob | null> {
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) return Promise.resolve(null);
  // JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', PHOTO_QUALITY));
}

/** Drawing a photo anew turns it upright and leaves all its metadata, such as GPS, behind. */
export async function preparePhoto(file: File): Promise<PhotoFiles> {
  const details = { text: file.name };
  if (file.size > LIMITS.photoMegabytes * 2 ** 20) throw new Failure('photo-heavy', details);

  // Without its type, a file is only tried as a bitmap: never as SVG.
  const url = URL.createObjectURL(new Blob([file]));
  try {
    const image = await load(url);
    if (!image) throw new Failure(await whyUnreadable(file), details);
    if (image.naturalWidth * image.naturalHeight > LIMITS.photoMegapixels * 1e6) {
      throw new Failure('photo-large', { ...details, count: LIMITS.photoMegapixels });
    }
    const [full, thumbnail] = await Promise.all([
      redraw(image, PHOTO_SIDES.full),
      redraw(image, PHOTO_SIDES.thumbnail),
    ]);
    if (!full || !thumbnail) throw new Failure('photo-damaged', details);
    return { full, thumbnail };
  } finally {
    URL.revokeObjectURL(url);
  }
}
