import { Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { recoveryTexts } from '@/lib/i18n/en/recovery';
import { settingsTexts } from '@/lib/i18n/en/settings';
import {
  collectRecoveryCode,
  confirmRecoveryCode,
  renewRecoveryCode,
  useRecoveryState,
} from '@/stores/account/sign-in';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import { CurrentPasswordField } from './current-password-field';
import styles from './recovery-code.module.css';

export function RenewCodeButton({ onRenewed }: { onRenewed: (code: string) => void }): ReactNode {
  const t = useTexts(settingsTexts).signIn;
  return (
    <ActionButton
      label={t.renewCode}
      initial={{ currentPassword: '' }}
      onConfirm={(form) => renewRecoveryCode(form).then(onRenewed)}
    >
      <p>{t.renewEffect}</p>
      <CurrentPasswordField />
    </ActionButton>
  );
}

function SavedButton({ onSaved }: { onSaved?: () => void }): ReactNode {
  return (
    <Button
      size="small"
      variant="primary"
      onClick={() => confirmRecoveryCode().then(onSaved, showFailure)}
    >
      {useTexts(recoveryTexts).code.saved}
    </Button>
  );
}

export function RecoveryCode({ code, onSaved }: { code: string; onSaved: () => void }): ReactNode {
  const t = useTexts(recoveryTexts).code;

  // On plain http there is no clipboard at all.
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      showNotice(t.copied);
    } catch {
      showNotice(t.copyByHand);
    }
  }

  return (
    <Panel title={t.title} subtitle={t.lead} tone="sunken">
      <code className={styles.code}>{code}</code>
      <Row>
        <Button size="small" onClick={copy}>
          <Copy />
          {t.copy}
        </Button>
        <SavedButton onSaved={onSaved} />
      </Row>
    </Panel>
  );
}

/** Offers a code until the member has said that it is saved. One that has been shown cannot be shown again. */
export function OwedRecoveryCode(): ReactNode {
  const t = useTexts(recoveryTexts).code;
  const state = useRecoveryState().data;
  const [code, setCode] = useState<string | null>();
  useEffect(() => {
    collectRecoveryCode().then(
      (collected) => setCode((shown) => collected ?? shown ?? null),
      showFailure,
    );
  }, []);

  if (code) return <RecoveryCode code={code} onSaved={() => setCode(undefined)} />;
  if (code === undefined || state !== 'unsaved') return null;
  return (
    <Panel title={t.title} subtitle={t.unsaved} tone="sunken">
      <Row>
        <RenewCodeButton onRenewed={setCode} />
        <SavedButton />
      </Row>
    </Panel>
  );
}
