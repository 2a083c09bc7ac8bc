import { SendHorizontal } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { CommandAlert } from '@/components/ui/feedback/action-dialog';
import { TextArea } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { toFailure, type Failure } from '@/lib/domain/failure';
import { messageTexts } from '@/lib/i18n/en/messages';
import { keepUnsent, readUnsent } from '@/stores/device/unsent';
import { sendMessage } from '@/stores/messages/threads';
import { useTexts } from '@/stores/shell/language';
import styles from './composer.module.css';

/** Safari ends the composition before it sends the Enter that confirmed it, with this code. */
const COMPOSING_KEY_CODE = 229;

export function Composer({ threadId }: { threadId: string }): ReactNode {
  const t = useTexts(messageTexts).composer;
  const accountId = useMember().id;
  const name = `thread:${threadId}`;
  const input = useRef<HTMLTextAreaElement>(null);
  const kept = (): string => String(readUnsent(accountId, name) ?? '');
  const [text, setText] = useState(kept);
  const [failure, setFailure] = useState<Failure | null>(null);
  const isBlank = text.trim() === '';

  function change(next: string): void {
    setText(next);
    keepUnsent(accountId, name, next || undefined);
  }

  // The field empties at once so that the next message can be typed; a refused one comes back.
  function send(): void {
    if (isBlank) return;
    change('');
    setFailure(null);
    input.current?.focus();
    sendMessage(threadId, text).catch((error: unknown) => {
      change([text, input.current?.value ?? kept()].filter(Boolean).join('\n'));
      setFailure(toFailure(error));
    });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    if (event.key !== 'Enter' || event.shiftKey || isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <Form onSubmit={send}>
      <CommandAlert failure={failure} />
      <div className={styles.composer}>
        <TextArea
          ref={input}
          name="message"
          label={t.label}
          hideLabel
          placeholder={t.placeholder}
          rows={1}
          dir="auto"
          enterKeyHint="send"
          value={text}
          onChange={(event) => change(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        <SubmitButton size="icon" aria-label={t.send} disabled={isBlank}>
          <SendHorizontal />
        </SubmitButton>
      </div>
    </Form>
  );
}
