import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { TextArea } from '@/components/ui/forms/field';
import { FileDrop } from '@/components/ui/forms/file-drop';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { importTexts } from '@/lib/i18n/en/import';
import { useTexts } from '@/stores/shell/language';
import { ReadChoiceFields } from './read-choices';
import type { ImportState } from './use-import';

export function ImportSource({
  state: { source, photoCount, addFiles, readAgain },
}: {
  state: ImportState;
}): ReactNode {
  const t = useTexts(importTexts).source;
  const [typed, setTyped] = useState('');
  const read = (text: string): void => void addFiles([new File([text], t.pasted)]);

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!text.trim().includes('\n')) return;
    event.preventDefault();
    read(text);
  });

  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);

  const chosen = [source?.file.name, photoCount > 0 && t.photos(photoCount)]
    .filter(Boolean)
    .join(' · ');
  return (
    <Panel title={t.title} subtitle={chosen}>
      <FileDrop name="files" label={t.choose} hint={t.hint} multiple onFiles={addFiles} />
      {source && <ReadChoiceFields sheet={source.sheet} onChange={readAgain} />}
      {!source && (
        <TextArea
          name="cells"
          label={t.paste}
          rows={2}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      {!source && typed && (
        <Row>
          <Button onClick={() => read(typed)}>{t.read}</Button>
        </Row>
      )}
    </Panel>
  );
}
