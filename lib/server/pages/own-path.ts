import { photoId, sampleName, type PhotoFiles, type PictureRef } from '@/lib/domain/photos/picture';
import { photoPath } from '@/lib/protocol/http';
import { drawingPath } from '@/lib/routing/routes';

/** Null for a picture on another host, which this one does not vouch for. */
export function ownPath(picture: PictureRef | null, size: keyof PhotoFiles): string | null {
  const [id, drawing] = [picture && photoId(picture), picture && sampleName(picture)];
  if (id) return photoPath(encodeURIComponent(id), size);
  return drawing && drawingPath(encodeURIComponent(drawing));
}
