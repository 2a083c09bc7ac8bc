'use client';

import type { ReactNode } from 'react';
import {
  AppearancePanel,
  BrowserPanel,
  DiscretionPanel,
} from '@/components/discretion/discretion-panels';
import { BlockButton } from '@/components/safety/block-button';
import { Note } from '@/components/ui/content/text';
import { ExportButton } from '@/components/ui/controls/export-button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import { settingsTexts } from '@/lib/i18n/en/settings';
import { deleteAccount, downloadMyData } from '@/stores/account/account';
import { useBlocked } from '@/stores/safety/safety';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { CurrentPasswordField } from './current-password-field';
import { MailPanel } from './mail/mail-panel';
import { SignInPanel } from './sign-in-panel';

function BlockedPanel(): ReactNode {
  const t = useTexts(settingsTexts).blocked;
  return (
    <Panel title={t.title}>
      <Loaded from={useBlocked()}>
        {(people) =>
          people.length === 0 ? (
            <Note>{t.none}</Note>
          ) : (
            people.map((person) => (
              <Row key={person.id} spread>
                {person.username}
                <BlockButton person={person} />
              </Row>
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}

function DataPanel(): ReactNode {
  const t = useTexts(settingsTexts).data;
  const navigate = useNavigate();

  async function leave(form: { currentPassword: string }): Promise<void> {
    await deleteAccount(form);
    showNotice(t.deleted);
    navigate('/', 'replace');
  }

  return (
    <Panel title={t.title}>
      <Row>
        <ExportButton fileName="my-data.json" make={() => downloadMyData()} size="small">
          {t.download}
        </ExportButton>
        <ActionButton
          label={t.delete}
          variant="danger"
          isDestructive
          initial={{ currentPassword: '' }}
          onConfirm={leave}
        >
          <p>{t.deleteEffect}</p>
          <CurrentPasswordField />
        </ActionButton>
      </Row>
    </Panel>
  );
}

export function SettingsScreen(): ReactNode {
  return (
    <Page title={useTexts(settingsTexts).title} width="medium">
      <SignInPanel />
      <MailPanel />
      <AppearancePanel />
      <DiscretionPanel />
      <BlockedPanel />
      <DataPanel />
      <BrowserPanel />
    </Page>
  );
}
