import type { ReactNode } from 'react';
import { TermsScreen } from '@/components/support/legal-screens';
import { readLegalText } from '@/lib/legal/read-legal-text';

export default function Page(): ReactNode {
  return <TermsScreen text={readLegalText('terms')} />;
}
