'use client';

import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { SearchField } from '@/components/ui/forms/search-field';
import { Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { fold, wordMatcher } from '@/lib/domain/catalog/search';
import { helpTexts } from '@/lib/i18n/en/help';
import { useTexts } from '@/stores/shell/language';
import { AboutThisShop } from './about-this-shop';
import styles from './help-screen.module.css';

export function HelpScreen(): ReactNode {
  const t = useTexts(helpTexts);
  const [query, setQuery] = useState('');
  const hasWords = wordMatcher(query);
  const found = Object.entries(t.answers).filter(([, { question, answer }]) =>
    hasWords(fold(`${question} ${answer}`)),
  );
  const isSearching = query.trim() !== '';

  return (
    <Page title={t.title} width="medium">
      <AboutThisShop />
      <SearchField label={t.search} value={query} onChange={setQuery} />
      <Note role="status">{t.found(found.length)}</Note>
      {found.length === 0 && <EmptyState icon={SearchX} title={t.noMatch} />}
      <div>
        {found.map(([name, { question, answer }]) => (
          <details key={name} open={isSearching} className={styles.answer}>
            <summary>{question}</summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
      <Row>
        <ButtonLink href="/contact">{t.contact}</ButtonLink>
      </Row>
    </Page>
  );
}
