import { clampChroma, formatHex, oklch } from 'culori';

/** The accent that the tokens are drawn for. */
export const DRAWN_ACCENT = '#6d2444';

const TOKENS = /--([\w-]+): light-dark\((#\w{6}), (#\w{6})\);/g;
const FOLLOWS = /^(accent|wine|velvet)/;
/** The light neutrals suit any accent, but the dark ones are shades of it. */
const FOLLOWS_IN_THE_DARK = /^(page|surface|sunken|muted|line|control-border|grey-fill)$/;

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
    [...tokens.matchAll(TOKENS)].flatMap(([, name = '', light = '', dark = '']) => {
      if (!FOLLOWS.test(name) && !FOLLOWS_IN_THE_DARK.test(name)) return [];
      const shades = [FOLLOWS.test(name) ? tinted(light, accent) : light, tinted(dark, accent)];
      return [[`--${name}`, `light-dark(${shades.join(', ')})`]];
    }),
  );
}
