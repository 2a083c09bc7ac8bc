import type { ReactNode } from 'react';
import { PrivacyPolicyScreen } from '@/components/support/legal-screens';
import { readLegalText } from '@/lib/legal/read-legal-text';

export default function Page(): ReactNode {
  return <PrivacyPolicyScreen text={readLegalText('privacy')} />;
}
