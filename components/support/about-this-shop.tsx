import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/feedback/alert';
import { thisShopTexts } from '@/lib/i18n/en/this-shop';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';

/** Says whether money moves and mail is sent. Empty until the market has said. */
export function useAboutThisShop(): string {
  const t = useTexts(thisShopTexts);
  const { isShared, provider, sendsMail } = useCapabilities();
  if (!provider) return '';
  return isShared ? t.hosted[provider](sendsMail ? t.mail : t.noMail) : t.inBrowser;
}

export function AboutThisShop(): ReactNode {
  const about = useAboutThisShop();
  return about && <Alert>{about}</Alert>;
}
