import type { Metadata } from 'next';

export const NOT_INDEXED: Metadata = { robots: { index: false } };

/** For a page that lists everyone's goods. A listing's own page says whether its photos may be shown. */
export const PICTURES_NOT_INDEXED: Metadata = { robots: { noimageindex: true } };
