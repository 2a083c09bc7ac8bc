import type { Metadata } from 'next';

export const NOT_INDEXED: Metadata = { robots: { index: false } };
