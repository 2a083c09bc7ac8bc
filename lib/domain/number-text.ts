/**
 * A number as Swedish writes it, such as `1 299,50`. `Intl` gives the same text, but its first use
 * holds up a page's start for longer than all our modules take to load.
 */
export function formatNumber(value: number, decimals = 0): string {
  const scale = 10 ** decimals;
  // `toFixed` alone rounds 4.35 down, as it is stored a hair below that.
  const rounded = Math.round(Math.abs(value) * scale) / scale;
  const digits = rounded
    .toFixed(decimals)
    .replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, '\u00a0'))
    .replace('.', ',');
  return value < 0 ? `−${digits}` : digits;
}
