import { readFileSync } from 'node:fs';
import { wcagContrast } from 'culori';
import fc from 'fast-check';
import * as defaults from '@/lib/settings';
import { problemsIn } from './check-settings';
import { DRAWN_ACCENT, paletteFor } from './palette';

const tokens = readFileSync('app/tokens.css', 'utf8');

test('the default accent leaves the tokens as they are drawn', () => {
  const palette = Object.entries(paletteFor(DRAWN_ACCENT, tokens));
  expect(palette).toHaveLength(12);
  for (const [name, value] of palette) expect(tokens).toContain(`${name}: ${value};`);
});

test('any accent that the settings allow can be read, light and dark', () => {
  const colours = fc
    .uint8Array({ minLength: 3, maxLength: 3 })
    .map((bytes) => `#${Buffer.from(bytes).toString('hex')}`);
  const pairs = [
    ...['page', 'surface', 'sunken', 'accent-soft', 'on-accent'].map((other) => ['accent', other]),
    ...['wine', 'wine-strong', 'velvet'].map((fill) => ['on-wine', fill]),
    ...['accent-soft', 'sunken'].map((other) => ['muted', other]),
  ];
  fc.assert(
    fc.property(
      colours.filter((ACCENT) => problemsIn({ ...defaults, ACCENT }).length === 0),
      (accent) => {
        const palette = paletteFor(accent, tokens);
        const shades = (name) =>
          (palette[`--${name}`] ?? new RegExp(`--${name}: .*`).exec(tokens)![0]).match(/#\w{6}/g)!;
        for (const [one, other] of pairs)
          for (const theme of [0, 1])
            expect(wcagContrast(shades(one)[theme], shades(other)[theme])).toBeGreaterThanOrEqual(
              4.5,
            );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
