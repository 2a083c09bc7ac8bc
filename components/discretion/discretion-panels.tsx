import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Checkbox } from '@/components/ui/forms/choice';
import { SelectField } from '@/components/ui/forms/field';
import { Columns, Row } from '@/components/ui/layout/layout';
import { Divider, Panel } from '@/components/ui/layout/panel';
import { LANGUAGES, THEMES } from '@/lib/domain/discretion/preferences';
import { oneOf } from '@/lib/domain/one-of';
import { commonTexts } from '@/lib/i18n/en/common';
import { discretionTexts } from '@/lib/i18n/en/discretion';
import { eraseEverything } from '@/stores/discretion/erase';
import { removePin, setPin } from '@/stores/discretion/pin';
import { setPreferences, usePreferences } from '@/stores/discretion/preferences';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { CookieSettingsButton } from './cookie-settings-button';
import { PinField } from './pin-field';

export function AppearancePanel(): ReactNode {
  const t = useTexts(discretionTexts).appearance;
  const { languages } = useTexts(commonTexts);
  const { language, theme } = usePreferences();
  return (
    <Panel title={t.title}>
      <Columns>
        <SelectField
          name="language"
          label={t.language}
          options={languages}
          value={language}
          onChange={({ target }) =>
            setPreferences({ language: oneOf(LANGUAGES, target.value) ?? 'en' })
          }
        />
        <SelectField
          name="theme"
          label={t.theme}
          options={t.themes}
          value={theme}
          onChange={({ target }) =>
            setPreferences({ theme: oneOf(THEMES, target.value) ?? 'system' })
          }
        />
      </Columns>
    </Panel>
  );
}

export function DiscretionPanel(): ReactNode {
  const t = useTexts(discretionTexts);
  const { isDiscreet, pinHash } = usePreferences();
  const pinField = <PinField hint={t.pin.hint} />;
  return (
    <Panel title={t.panelTitle}>
      <Checkbox
        {...t.discreet}
        checked={isDiscreet}
        onChange={({ target }) => setPreferences({ isDiscreet: target.checked })}
      />
      <Divider />
      <h3>{t.pin.title}</h3>
      <Note>{t.pin.text}</Note>
      <Row>
        {pinHash ? (
          <ActionButton
            key="remove"
            label={t.pin.remove}
            initial={{ pin: '' }}
            onConfirm={removePin}
          >
            {pinField}
          </ActionButton>
        ) : (
          <ActionButton
            key="set"
            label={t.pin.set}
            initial={{ pin: '', confirmPin: '' }}
            onConfirm={(form) => setPin(form).then(() => showNotice(t.pin.isSet))}
          >
            {pinField}
            <PinField name="confirmPin" label={t.pin.confirm} />
          </ActionButton>
        )}
      </Row>
      <Divider />
      <h3>{t.exit.title}</h3>
      <Note>{t.exit.text}</Note>
    </Panel>
  );
}

export function BrowserPanel(): ReactNode {
  const t = useTexts(discretionTexts).browser;
  return (
    <Panel title={t.title} subtitle={t.lead}>
      <Row>
        <CookieSettingsButton />
        <ActionButton label={t.erase} variant="danger" isDestructive onConfirm={eraseEverything}>
          <p>{t.eraseEffect}</p>
        </ActionButton>
      </Row>
    </Panel>
  );
}
