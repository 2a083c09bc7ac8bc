import { useEffect, useEffectEvent } from 'react';
import type { Account } from '@/lib/domain/account/account';
import { usePreferences } from '../discretion/preferences';
import { command } from '../market/command';

/** Mail follows the language that the member last used their pages in. */
export function useMailLanguage({ id, mailing }: Account): void {
  const language = usePreferences((preferences) => preferences.language);
  // Not on a change of the account's, or two devices would answer each other for ever.
  const follow = useEffectEvent(() => {
    if (mailing && mailing.language !== language)
      command('account.setMailLanguage')({ language }).catch(() => undefined);
  });
  useEffect(() => follow(), [id, language]);
}
