import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/content/picture';
import { ButtonLink } from '@/components/ui/controls/button';
import { Stack } from '@/components/ui/layout/layout';
import { landingTexts } from '@/lib/i18n/en/landing';
import { FRONT_PICTURES } from '@/lib/settings';
import { useTexts } from '@/stores/shell/language';
import styles from './hero.module.css';

export function Hero(): ReactNode {
  const t = useTexts(landingTexts);
  return (
    <div className={styles.hero}>
      <Stack className={styles.words}>
        <p className={styles.eyebrow}>{t.eyebrow}</p>
        <h1 className={styles.headline}>{t.headline}</h1>
        <p className={styles.lead}>{t.lead}</p>
        <ButtonLink href="/marketplace" variant="primary" size="large" className={styles.browse}>
          {t.browse}
          <ArrowRight />
        </ButtonLink>
      </Stack>
      <div className={styles.arches}>
        {FRONT_PICTURES.map((picture, place) => (
          <Picture key={place} picture={picture} alt="" isEager className={styles.arch} />
        ))}
      </div>
    </div>
  );
}
