import type { ReactNode } from 'react';
import { Stack } from '@/components/ui/layout/layout';
import type { ArticleSection } from '@/lib/i18n/article';
import styles from './article.module.css';

export function Sections({ sections }: { sections: ArticleSection[] }): ReactNode {
  return sections.map(({ title, paragraphs }) => (
    <Stack key={title} gap={2} className={styles.section}>
      <h2>{title}</h2>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Stack>
  ));
}
