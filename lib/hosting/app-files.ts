import { LOGO } from '@/lib/settings';

/** What a tab and a home screen show. In discreet mode they say nothing of the shop. */
export const LOOKS = ['own', 'neutral'] as const;

export const APPLE_ICON_SIDE = 180;

interface AppFiles {
  /** In `public`. The build makes the rest from it. */
  picture: string;
  manifest: string;
  icon: (side: number) => string;
}

export function appFilesOf(look: (typeof LOOKS)[number]): AppFiles {
  const isOwn = look === 'own';
  return {
    picture: isOwn ? LOGO || '/icon.svg' : '/page.svg',
    manifest: isOwn ? '/manifest.webmanifest' : '/page.webmanifest',
    icon: (side) => `/${isOwn ? 'icon' : 'page'}-${side}.png`,
  };
}
