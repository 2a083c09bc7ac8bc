import * as v from 'valibot';
import { LIMITS } from '../limits';
import { visibleText } from '../text';
import { DAY, type Instant } from '../time';
import { problem, textField } from '../validation';

/** A drawing that ships with the site, an uploaded photo, or an address that a seller gave. */
export type PictureRef = `sample:${string}` | `photo:${string}` | `http${string}`;

export interface PhotoFiles {
  full: Blob;
  thumbnail: Blob;
}

/** How long an upload waits for its form to be saved. */
export const ABANDONED_AFTER = 7 * DAY;

export interface PhotoFacts {
  id: string;
  ownerId: string;
  /** Set while only an unsaved form refers to the photo. */
  unsavedSince: Instant | null;
  /** Of its bytes, to know the same photo again. Version 1 had none. */
  digest?: string;
}

/** Bytes, since Safari's private tabs cannot store a Blob. Version 1 stored Blobs, and they still open. */
export type StoredFile = { bytes: Uint8Array<ArrayBuffer>; type: string } | Blob;

export type Photo = PhotoFacts & Record<keyof PhotoFiles, StoredFile>;

export function isStoredFile(value: unknown): value is StoredFile {
  return value instanceof Blob || ArrayBuffer.isView((value as { bytes?: unknown } | null)?.bytes);
}

export function toBlob(file: StoredFile): Blob {
  return file instanceof Blob ? file : new Blob([file.bytes], { type: file.type });
}

export async function toBytes(file: StoredFile): Promise<Exclude<StoredFile, Blob>> {
  if (!(file instanceof Blob)) return file;
  return { bytes: new Uint8Array(await file.arrayBuffer()), type: file.type };
}

export function sampleName(picture: PictureRef): string | null {
  return picture.startsWith('sample:') ? picture.slice('sample:'.length) : null;
}

export function photoId(picture: PictureRef): string | null {
  return picture.startsWith('photo:') ? picture.slice('photo:'.length) : null;
}

/** An http or https address in its standard spelling, or null. `www.` implies https. */
export function parseImageUrl(text: string): PictureRef | null {
  const address = visibleText(text)
    .trim()
    .replace(/^www\./i, 'https://$&');
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return null;
  const { href, username, password } = new URL(address);
  return username || password || href.length > LIMITS.imageUrl ? null : (href as PictureRef);
}

export function isPictureRef(value: unknown): value is PictureRef {
  if (typeof value !== 'string') return false;
  return /^(sample|photo):[\w-]+$/.test(value) || parseImageUrl(value) === value;
}

/** The pictures by address that were not there before. */
export function newAddressesIn(pictures: PictureRef[], before: PictureRef[] = []): PictureRef[] {
  return pictures.filter((picture) => picture.startsWith('http') && !before.includes(picture));
}

/** The uploaded photos among the pictures. */
export function photoIdsOf(pictures: (PictureRef | null)[]): string[] {
  return pictures.flatMap((picture) => (picture && photoId(picture)) ?? []);
}

export const pictureField = v.pipe(
  textField(problem('image-url-invalid')),
  v.guard(isPictureRef, problem('image-url-invalid')),
) as v.GenericSchema<PictureRef>;

/** Uploads only: an address would tell its host when a private message is read. */
export const attachedPhotosField = v.optional(
  v.pipe(
    v.array(
      v.pipe(
        pictureField,
        v.check((picture) => photoId(picture) !== null, problem('image-url-off')),
      ),
    ),
    v.maxLength(LIMITS.attachedPhotos),
    v.transform((photos) => [...new Set(photos)]),
  ),
  [],
);

/** What an upload is redrawn as: JPEG, with at most this many pixels on its longer side. */
export const PHOTO_SIDES: Record<keyof PhotoFiles, number> = { full: 1600, thumbnail: 640 };
export const PHOTO_QUALITY = 0.85;
