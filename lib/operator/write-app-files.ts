import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { APPLE_ICON_SIDE, appFilesOf, LOOKS } from '@/lib/hosting/app-files';
import { ACCENT, BRAND, NEUTRAL_TITLE } from '@/lib/settings';
import { DRAWN_ACCENT } from './palette';

const MANIFEST_SIDES = [192, 512];
const PAGE_COLOUR = '#faf7f3';

/** Makes the icons and the manifests of a built site. */
export async function writeAppFiles(siteDir: string): Promise<void> {
  const inSite = (file: string): string => path.join(siteDir, file);
  writeFileSync(
    inSite('icon.svg'),
    readFileSync(inSite('icon.svg'), 'utf8').replaceAll(DRAWN_ACCENT, ACCENT),
  );

  for (const look of LOOKS) {
    const { picture, manifest, icon } = appFilesOf(look);
    for (const side of [APPLE_ICON_SIDE, ...MANIFEST_SIDES]) {
      const square = sharp(inSite(picture)).resize(side, side, {
        fit: 'contain',
        background: '#0000',
      });
      // iOS paints what is transparent black.
      await square
        .flatten(side === APPLE_ICON_SIDE && { background: PAGE_COLOUR })
        .toFile(inSite(icon(side)));
    }
    const description = {
      name: look === 'own' ? BRAND : NEUTRAL_TITLE,
      // Relative, so that they hold under a base path.
      start_url: './',
      icons: MANIFEST_SIDES.map((side) => ({
        src: `.${icon(side)}`,
        sizes: `${side}x${side}`,
        type: 'image/png',
      })),
      // With the browser's own controls: Back closes sheets, and quick exit leaves the site.
      display: 'minimal-ui',
      background_color: PAGE_COLOUR,
    };
    writeFileSync(inSite(manifest), JSON.stringify(description));
  }
}
