import type { CSSProperties, ReactNode } from 'react';
import { BASE_PATH } from '@/lib/build-settings';
import { BRAND, LOGO } from '@/lib/settings';
import styles from './wordmark.module.css';

/** A logo is about as wide as three letters. */
const WIDTH = { '--letters': BRAND.length + (LOGO ? 3 : 0) } as CSSProperties;

export function Wordmark(): ReactNode {
  return (
    <span className={styles.wordmark} style={WIDTH}>
      {LOGO && <img src={BASE_PATH + LOGO} alt="" />}
      {BRAND}
    </span>
  );
}
