import { clampChroma, formatHex, oklch } from 'culori';

/** The accent that the tokens are drawn for. */
export const DRAWN_ACCENT = '#6d2444';

const ACCENT_TOKENS = /(--(?:accent|wine|velvet)[\w-]*): (light-dark\(.*?\));/g;

/** A shade keeps its lightness, and with that its contrast, but takes the accent's hue and strength. */
function tinted(shade: string, accent: string): string {
  const [from, to, colour] = [oklch(DRAWN_ACCENT), oklch(accent), oklch(shade)];
  if (shade === DRAWN_ACCENT || !from || !to || !colour) return accent;
  const h = (colour.h ?? 0) + (to.h ?? 0) - (from.h ?? 0);
  return formatHex(clampChroma({ ...colour, c: (colour.c * to.c) / from.c, h }, 'oklch'));
}

/** Those of the tokens that follow the accent, for another accent. */
export function paletteFor(accent: string, tokens: string): Record<string, string> {
  return Object.fromEntries(
    [...tokens.matchAll(ACCENT_TOKENS)].map(([, name = '', shades = '']) => [
      name,
      shades.replace(/#\w{6}/g, (shade) => tinted(shade, accent)),
    ]),
  );
}
