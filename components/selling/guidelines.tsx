import type { ReactNode } from 'react';
import { BulletList } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useTexts } from '@/stores/shell/language';
import styles from './guidelines.module.css';

export function Guidelines(): ReactNode {
  const t = useTexts(sellingTexts).guidelines;
  return (
    <Panel title={t.title} tone="sunken" className={styles.guidelines}>
      <BulletList items={t.rules} />
    </Panel>
  );
}
