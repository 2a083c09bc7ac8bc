'use client';

import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/controls/button';
import { Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { aboutTexts } from '@/lib/i18n/en/about';
import { accessibilityTexts } from '@/lib/i18n/en/accessibility';
import { useTexts } from '@/stores/shell/language';
import { AboutThisShop } from './about-this-shop';
import { Sections } from './sections';

export function AboutScreen(): ReactNode {
  const t = useTexts(aboutTexts);
  return (
    <Page title={t.title} lead={t.lead} width="medium">
      <AboutThisShop />
      <Sections sections={t.sections} />
      <Row>
        <ButtonLink href="/products" variant="primary">
          {t.browse}
        </ButtonLink>
        <ButtonLink href="/help">{t.help}</ButtonLink>
      </Row>
    </Page>
  );
}

export function AccessibilityScreen(): ReactNode {
  const t = useTexts(accessibilityTexts);
  return (
    <Page title={t.title} width="medium">
      <Sections sections={t.sections} />
      <Row>
        <ButtonLink href="/contact">{t.contact}</ButtonLink>
      </Row>
    </Page>
  );
}
