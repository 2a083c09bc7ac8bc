import { LIMITS } from '../limits';
import { isPictureRef, parseImageUrl, type PictureRef } from '../photos/picture';
import type { NamedPhoto } from './import-row';

/** Commas and spaces also occur inside addresses and file names, so they part only where one ends. */
const BETWEEN_PICTURES =
  /[\n|]|[,;]\s+|[,;\s]+(?=https?:\/\/|www\.|photo:|sample:)|(?<=\.(?:jpe?g|png|webp|gif|avif|heic))[,;\s]+/i;

const LOOKS_LIKE_ADDRESS = /^([a-z][\w+.-]+:|www\.)/i;

/** A file's name without its folder, its ending or its letter case. */
function stemOf(name: string): string {
  const file = name.replace(/^.*[\\/]/, '');
  return file
    .normalize('NFC')
    .toLowerCase()
    .replace(/\.(jpe?g|png|webp|gif|avif|heic)$/, '');
}

export interface CellPictures {
  pictures: PictureRef[];
  /** Files that are named but were not given, and addresses that the shop does not take. */
  missing: string[];
  invalid: string[];
}

interface PictureFinder {
  inCell: (cell: string) => CellPictures;
  /** `A-1.jpg`, `A-1_2.jpg` and `A-1 (2).jpg` all belong to the SKU A-1. */
  forSku: (sku: string) => PictureRef[];
}

export function pictureFinder(
  photos: NamedPhoto[],
  storedPhotos: Set<PictureRef>,
  takesAddresses: boolean,
): PictureFinder {
  const byName = new Map<string, PictureRef>();
  const bySku = new Map<string, PictureRef[]>();
  const byStem = (a: NamedPhoto, b: NamedPhoto): number =>
    stemOf(a.name).localeCompare(stemOf(b.name), 'sv', { numeric: true });
  for (const { name, picture } of photos.toSorted(byStem)) {
    const stem = stemOf(name);
    byName.set(stem, picture).set(name.normalize('NFC').toLowerCase(), picture);
    for (const sku of new Set([stem, stem.replace(/_\d{1,2}$| ?\(\d{1,2}\)$/, '')]))
      bySku.set(sku, [...(bySku.get(sku) ?? []), picture]);
  }

  function find(name: string): PictureRef | null | undefined {
    if (name.startsWith('photo:'))
      return isPictureRef(name) && storedPhotos.has(name) ? name : undefined;
    if (name.startsWith('sample:') && isPictureRef(name)) return name;
    if (!LOOKS_LIKE_ADDRESS.test(name)) return findFile(name);
    const address = parseImageUrl(name);
    if (!address || takesAddresses || storedPhotos.has(address)) return address;
    // The seller may have given the file that the address ends in.
    return findFile(new URL(address).pathname);
  }

  function findFile(name: string): PictureRef | undefined {
    return byName.get(name.normalize('NFC').toLowerCase()) ?? byName.get(stemOf(name));
  }

  // A group's rows have one cell in common.
  const known = new Map<string, CellPictures>();

  return {
    forSku: (sku) => bySku.get(sku.toLowerCase()) ?? [],
    inCell(cell) {
      const earlier = known.get(cell);
      if (earlier) return earlier;
      const found: CellPictures = { pictures: [], missing: [], invalid: [] };
      for (const name of cell
        .split(BETWEEN_PICTURES)
        .map((part) => part.trim())
        .filter(Boolean)) {
        const picture = find(name);
        if (picture) found.pictures.push(picture);
        else found[picture === null ? 'invalid' : 'missing'].push(name);
      }
      // More than these only repeat what is wrong.
      const few = <Item>(items: Item[]): Item[] => [...new Set(items)].slice(0, LIMITS.photos + 1);
      const kept = {
        pictures: few(found.pictures),
        missing: few(found.missing),
        invalid: few(found.invalid),
      };
      known.set(cell, kept);
      return kept;
    },
  };
}
