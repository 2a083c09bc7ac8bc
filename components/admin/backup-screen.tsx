'use client';

import { useState, type ReactNode } from 'react';
import { download } from '@/components/ui/controls/download';
import { ActionButton, ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Alert, FailureText } from '@/components/ui/feedback/alert';
import { Spinner } from '@/components/ui/feedback/loaded';
import { Progress } from '@/components/ui/feedback/progress';
import { FileDrop } from '@/components/ui/forms/file-drop';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { PasswordField } from '@/components/ui/forms/password-field';
import { useForm } from '@/components/ui/forms/use-form';
import { useProblemText } from '@/components/ui/forms/use-validator';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { isHostedShop } from '@/lib/domain/capabilities';
import { Failure } from '@/lib/domain/failure';
import { now, stockholmDay } from '@/lib/domain/time';
import { adminBackupTexts } from '@/lib/i18n/en/admin-backup';
import { makeBackup, resetToSampleData, restoreBackup, useSecurity } from '@/stores/admin/admin';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';

function MakeBackup(): ReactNode {
  const { make: t, progress } = useTexts(adminBackupTexts);
  const isOptional = useSecurity().data?.dataEncryption === false;
  const [share, setShare] = useState(0);
  const problemText = useProblemText();
  const form = useForm({
    initial: { passphrase: '', confirmPassphrase: '' },
    validate: ({ passphrase, confirmPassphrase }) =>
      passphrase === confirmPassphrase
        ? {}
        : { confirmPassphrase: problemText('passphrases-differ') },
    async onSubmit({ passphrase }) {
      setShare(0);
      download(`backup-${stockholmDay(now())}.sammet`, await makeBackup({ passphrase }, setShare));
      showNotice(t.done);
    },
  });
  return (
    <Panel title={t.title} subtitle={t.lead}>
      <Form form={form}>
        <PasswordField
          name="passphrase"
          label={t.passphrase}
          hint={t.hint}
          optional={isOptional}
          autoComplete="new-password"
        />
        <PasswordField
          name="confirmPassphrase"
          label={t.confirm}
          optional={isOptional}
          autoComplete="new-password"
        />
        <FormAlert />
        {form.isPending && <Progress label={progress} share={share} />}
        <Row>
          <SubmitButton>{t.submit}</SubmitButton>
        </Row>
      </Form>
    </Panel>
  );
}

function RestoreBackup(): ReactNode {
  const { restore: t, progress } = useTexts(adminBackupTexts);
  const [file, setFile] = useState<File>();
  const [share, setShare] = useState<number | null>(null);

  async function restore(chosen: File, passphrase: string): Promise<void> {
    setShare(0);
    await restoreBackup({ file: chosen, passphrase }, setShare).finally(() => setShare(null));
    showNotice(t.done);
  }

  return (
    <Panel title={t.title} subtitle={t.lead}>
      <FileDrop
        name="backup"
        label={t.choose}
        hint={t.hint}
        onFiles={([first]) => setFile(first)}
      />
      {file && (
        <ActionDialog
          label={t.submit}
          title={t.confirm(file.name)}
          isDestructive
          initial={{ passphrase: '' }}
          onConfirm={({ passphrase }) => restore(file, passphrase)}
          onClose={() => setFile(undefined)}
        >
          <PasswordField
            name="passphrase"
            label={t.passphrase}
            hint={t.passphraseHint}
            autoComplete="off"
          />
          {/* Once the file has been read, the rest is one step. */}
          {share !== null && <Progress label={progress} share={share < 1 ? share : undefined} />}
        </ActionDialog>
      )}
    </Panel>
  );
}

export function BackupScreen(): ReactNode {
  const { reset, erase } = useTexts(adminBackupTexts);
  const capabilities = useCapabilities();
  const t = capabilities.isDemo ? reset : { ...reset, ...erase };
  if (capabilities.isDemo === undefined) return <Spinner />;
  if (isHostedShop(capabilities)) {
    return (
      <Alert>
        <FailureText failure={new Failure('command-only')} />
      </Alert>
    );
  }
  return (
    <>
      <MakeBackup />
      <RestoreBackup />
      <Panel title={t.title} subtitle={t.lead}>
        <Row>
          <ActionButton
            label={t.submit}
            variant="danger"
            isDestructive
            onConfirm={() => resetToSampleData().then(() => showNotice(t.done))}
          >
            <p>{t.lead}</p>
          </ActionButton>
        </Row>
      </Panel>
    </>
  );
}
