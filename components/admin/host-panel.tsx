import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Button } from '@/components/ui/controls/button';
import { download } from '@/components/ui/controls/download';
import { Checkbox } from '@/components/ui/forms/choice';
import { SelectField } from '@/components/ui/forms/field';
import type { FormState } from '@/components/ui/forms/use-form';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { BASE_PATH } from '@/lib/build-settings';
import type { SecurityForm } from '@/lib/domain/admin/security-form';
import { HOST_CONFIGS } from '@/lib/hosting/host-configs.mjs';
import { adminSecurityTexts } from '@/lib/i18n/en/admin-security';
import { useTexts } from '@/stores/shell/language';

type ConfigFile = keyof typeof HOST_CONFIGS;

export function HostPanel({ form }: { form: FormState<SecurityForm> }): ReactNode {
  const t = useTexts(adminSecurityTexts);
  const [file, setFile] = useState<ConfigFile>('_headers');
  const [inForce] = useState(() => ({
    enforceHttps: location.protocol === 'https:',
    enableCsp: document.querySelector('meta[http-equiv="Content-Security-Policy"]') !== null,
  }));

  function downloadConfig(): void {
    const text = HOST_CONFIGS[file]({ ...form.read(), basePath: BASE_PATH });
    // As text/plain, browsers would add .txt to the name.
    download(file, new Blob([text], { type: 'application/octet-stream' }));
  }

  return (
    <Panel title={t.host} subtitle={t.hostLead}>
      {(['enforceHttps', 'enableCsp'] as const).map((name) => (
        <Row key={name} spread>
          <Checkbox {...t[name]} name={name} />
          <Badge tone={inForce[name] ? 'green' : 'yellow'}>
            {inForce[name] ? t.inForce : t.notInForce}
          </Badge>
        </Row>
      ))}
      <Row>
        <SelectField
          name="host"
          label={t.hostKind}
          hideLabel
          options={t.hosts}
          value={file}
          onChange={(event) => setFile(event.target.value as ConfigFile)}
        />
        <Button onClick={downloadConfig}>
          <Download />
          {t.download}
        </Button>
      </Row>
    </Panel>
  );
}
