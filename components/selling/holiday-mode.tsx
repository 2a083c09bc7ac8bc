import { type ReactNode, useState } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Alert } from '@/components/ui/feedback/alert';
import { Checkbox } from '@/components/ui/forms/choice';
import { myListingsTexts } from '@/lib/i18n/en/my-listings';
import { setAway } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';

export function HolidayMode(): ReactNode {
  const t = useTexts(myListingsTexts).holiday;
  const { isAway } = useMember();
  // Shown at once, and until the market has answered.
  const [wanted, setWanted] = useState<boolean | null>(null);
  if (wanted === isAway) setWanted(null);

  function toggle(isOn: boolean): void {
    setWanted(isOn);
    setAway({ isAway: isOn }).catch((error: unknown) => {
      setWanted(null);
      showFailure(error);
    });
  }

  return (
    <>
      <Checkbox
        role="switch"
        name="isAway"
        label={t.label}
        hint={!isAway && t.hint}
        checked={wanted ?? isAway}
        onChange={({ target }) => toggle(target.checked)}
      />
      {isAway && <Alert tone="yellow">{t.isOn}</Alert>}
    </>
  );
}
