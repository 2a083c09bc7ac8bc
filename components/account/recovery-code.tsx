import { Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { recoveryTexts } from '@/lib/i18n/en/recovery';
import { collectRecoveryCode } from '@/stores/account/sign-in';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import styles from './recovery-code.module.css';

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
        <Button size="small" variant="primary" onClick={onSaved}>
          {t.saved}
        </Button>
      </Row>
    </Panel>
  );
}

/** Shows a new account its code, once. */
export function FirstRecoveryCode(): ReactNode {
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    collectRecoveryCode().then((collected) => collected && setCode(collected), showFailure);
  }, []);
  return code && <RecoveryCode code={code} onSaved={() => setCode(null)} />;
}
