/** A drawing that ships with the site, an uploaded photo, or an address that a seller gave. */
export type PictureRef = `sample:${string}` | `photo:${string}` | `http${string}`;

export function sampleName(picture: PictureRef): string | null {
  return picture.startsWith('sample:') ? picture.slice('sample:'.length) : null;
}
