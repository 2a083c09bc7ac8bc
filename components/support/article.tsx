import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { Row, Stack } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Divider } from '@/components/ui/layout/panel';
import type { ArticleSection } from '@/lib/i18n/article';
import { legalTexts } from '@/lib/i18n/en/legal';
import { useTexts } from '@/stores/shell/language';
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

interface LegalPageProps {
  title: string;
  updated: string;
  children: ReactNode;
}

export function LegalPage({ title, updated, children }: LegalPageProps): ReactNode {
  const t = useTexts(legalTexts);
  const others = Object.entries(t.links).filter(([, label]) => label !== title);
  return (
    <Page title={title} lead={updated} width="medium">
      <Alert tone="yellow">{t.template}</Alert>
      {children}
      <Divider />
      <Row role="navigation" aria-label={t.seeAlso}>
        {others.map(([href, label]) => (
          <ButtonLink key={href} href={href}>
            {label}
          </ButtonLink>
        ))}
      </Row>
    </Page>
  );
}
