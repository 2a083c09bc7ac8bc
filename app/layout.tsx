import './globals.css';
import './tokens.css';
import { readFileSync } from 'node:fs';
import { clsx } from 'clsx';
import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import type { ReactNode } from 'react';
import { HEAD_SCRIPT } from '@/components/shell/head-script';
import { Site } from '@/components/shell/site';
import { SITE_DESCRIPTION } from '@/lib/i18n/site-description';
import { shell } from '@/lib/i18n/sv/shell';
import { paletteFor } from '@/lib/operator/palette';
import { ACCENT, BRAND } from '@/lib/settings';

const sans = localFont({
  src: '../node_modules/@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2',
  weight: '400 700',
  variable: '--font-sans',
  fallback: ['system-ui', 'sans-serif'],
});

const serif = localFont({
  src: '../node_modules/@fontsource/instrument-serif/files/instrument-serif-latin-400-normal.woff2',
  variable: '--font-serif',
  adjustFontFallback: 'Times New Roman',
  fallback: ['Georgia', 'serif'],
});

const PALETTE = paletteFor(ACCENT, readFileSync('app/tokens.css', 'utf8'));

// The title and icon are not metadata, since they follow the language and discreet mode.
export const metadata: Metadata = { description: SITE_DESCRIPTION };

export const viewport: Viewport = {
  interactiveWidget: 'resizes-content',
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The head script sets attributes here before React starts.
    <html
      lang="en"
      className={clsx(sans.variable, serif.variable)}
      style={PALETTE}
      suppressHydrationWarning
    >
      <head>
        {/* Next replaces its metadata at each navigation, and a new `color-scheme` restyles everything. */}
        <meta name="color-scheme" content="light dark" />
        <meta name="application-name" content={BRAND} />
        <meta name="referrer" content="no-referrer" />
        {/* The Restricted To Adults label that parental filters look for, and search engines' word for it. */}
        <meta name="rating" content="RTA-5042-1996-1400-1577-RTA" />
        <meta name="rating" content="adult" />
        <script id="head-script">{HEAD_SCRIPT}</script>
      </head>
      <body>
        <Site swedishGate={shell.ageGate}>{children}</Site>
      </body>
    </html>
  );
}
