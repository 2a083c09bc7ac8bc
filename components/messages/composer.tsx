import { SendHorizontal } from 'lucide-react';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { AttachButton, ChosenPhotos } from '@/components/photos/attachments';
import { useAttachments } from '@/components/photos/use-attachments';
import { useMember } from '@/components/session/member-guard';
import { TextArea } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { toFailure } from '@/lib/domain/failure';
import type { ThreadDetails } from '@/lib/domain/messages/thread';
import { messageTexts } from '@/lib/i18n/en/messages';
import { keepUnsent, readUnsent } from '@/stores/device/unsent';
import { sendMessage } from '@/stores/messages/outbox';
import { useTexts } from '@/stores/shell/language';
import styles from './composer.module.css';

/** Safari ends the composition before it sends the Enter that confirmed it, with this code. */
const COMPOSING_KEY_CODE = 229;
const KEEP_AFTER = 2000;

const joinLines = (...lines: string[]): string => lines.filter(Boolean).join('\n');

export function Composer({ thread }: { thread: ThreadDetails }): ReactNode {
  const t = useTexts(messageTexts).composer;
  const accountId = useMember().id;
  const name = `thread:${thread.id}`;
  const input = useRef<HTMLTextAreaElement>(null);
  const returned = useRef('');
  const attachments = useAttachments(name);
  const hasPhotos = attachments.photos.length > 0 || attachments.isWorking;
  const kept = (): string => String(readUnsent(accountId, name) ?? '');
  const form = useForm({
    initial: { message: kept() },
    onSubmit: send,
    onChange: ({ message }) => keepUnsent(accountId, name, message || undefined),
  });

  // The field empties at once so that the next message can be typed; a refused one comes back.
  function send({ message }: { message: string }): void {
    if (message.trim() === '' && !hasPhotos) return;
    form.set({ message: '' });
    input.current?.focus();
    const typed = (): string => input.current?.value ?? kept().replace(message, '').trim();
    // After those that came back before it, and ahead of what has been typed since.
    function withMessage(): string {
      const earlier = typed().startsWith(returned.current) ? returned.current : '';
      return joinLines(earlier, message, typed().slice(earlier.length).trim());
    }
    returned.current = '';
    // On a line that hangs, the user may reload before the answer comes.
    let isKept = false;
    const keeper = setTimeout(() => {
      isKept = true;
      keepUnsent(accountId, name, withMessage());
    }, KEEP_AFTER);
    attachments
      .sendWith((photos) => sendMessage(thread, message, photos))
      .finally(() => clearTimeout(keeper))
      .then(
        () => isKept && keepUnsent(accountId, name, typed() || undefined),
        (error: unknown) => {
          form.set({ message: withMessage() });
          returned.current = joinLines(returned.current, message);
          form.setFailure(toFailure(error));
        },
      );
  }

  // Safari before 26.2 has no `field-sizing`.
  useLayoutEffect(() => {
    const box = input.current;
    if (!box) return;
    box.style.height = '';
    if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }, [form.values.message]);

  function sendOnEnter(event: KeyboardEvent): void {
    const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    if (event.key !== 'Enter' || event.shiftKey || isComposing) return;
    event.preventDefault();
    form.submit();
  }

  return (
    <Form form={form}>
      <FormAlert />
      <ChosenPhotos attachments={attachments} />
      <div className={styles.composer}>
        <AttachButton attachments={attachments} isIconOnly />
        <TextArea
          ref={input}
          name="message"
          label={t.label}
          hideLabel
          placeholder={t.placeholder}
          rows={1}
          dir="auto"
          enterKeyHint="send"
          onKeyDown={sendOnEnter}
        />
        <SubmitButton
          size="icon"
          aria-label={t.send}
          disabled={form.values.message.trim() === '' && !hasPhotos}
        >
          <SendHorizontal />
        </SubmitButton>
      </div>
    </Form>
  );
}
