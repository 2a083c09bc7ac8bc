import clsx from 'clsx';
import { ImagePlus, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Picture } from '@/components/ui/content/picture';
import { Note } from '@/components/ui/content/text';
import { Button, IconButton } from '@/components/ui/controls/button';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Row, Stack } from '@/components/ui/layout/layout';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { attachmentTexts } from '@/lib/i18n/en/attachments';
import { useTexts } from '@/stores/shell/language';
import styles from './attachments.module.css';
import type { Attachments } from './use-attachments';

/** Photos that someone has sent. They stay blurred on the page, and are seen only in a dialog. */
export function SentPhotos({ photos }: { photos: PictureRef[] }): ReactNode {
  const t = useTexts(attachmentTexts);
  const [opened, setOpened] = useState<PictureRef | null>(null);
  if (photos.length === 0) return null;
  const name = t.name(photos.findIndex((photo) => photo === opened) + 1);
  return (
    <>
      <ul className={styles.photos}>
        {photos.map((photo, index) => (
          <li key={photo}>
            <button
              type="button"
              aria-label={t.open(index + 1)}
              className={clsx(styles.open, styles.veiled)}
              onClick={() => setOpened(photo)}
            >
              <Picture picture={photo} alt="" />
              <Badge className={styles.label}>{t.show}</Badge>
            </button>
          </li>
        ))}
      </ul>
      {opened && photos.includes(opened) && (
        <Dialog title={name} size="wide" onClose={() => setOpened(null)}>
          <Picture picture={opened} alt={name} size="full" className={styles.opened} />
        </Dialog>
      )}
    </>
  );
}

/** The photos that are about to be sent, and why any was refused. */
export function ChosenPhotos({ attachments }: { attachments: Attachments }): ReactNode {
  const t = useTexts(attachmentTexts);
  const { photos, remove, isWorking, failures } = attachments;
  return (
    <>
      {photos.length > 0 && (
        <ul className={styles.photos}>
          {photos.map((photo, index) => (
            <li key={photo}>
              <Picture picture={photo} alt={t.name(index + 1)} />
              <IconButton
                label={t.remove(index + 1)}
                className={styles.remove}
                onClick={() => remove(photo)}
              >
                <X />
              </IconButton>
            </li>
          ))}
        </ul>
      )}
      {isWorking && <Note role="status">{t.working}</Note>}
      {failures.map((failure, index) => (
        <FailureAlert key={index} failure={failure} />
      ))}
    </>
  );
}

export function AttachButton({
  attachments,
  isIconOnly,
}: {
  attachments: Attachments;
  isIconOnly?: boolean;
}): ReactNode {
  const t = useTexts(attachmentTexts);
  const input = useRef<HTMLInputElement>(null);
  const choose = (): void => input.current?.click();
  return (
    <>
      {isIconOnly ? (
        <IconButton label={t.add} onClick={choose}>
          <ImagePlus />
        </IconButton>
      ) : (
        <Button size="small" onClick={choose}>
          <ImagePlus />
          {t.add}
        </Button>
      )}
      <input
        ref={input}
        type="file"
        name="attachments"
        accept="image/*"
        multiple
        hidden
        onChange={({ target }) => {
          void attachments.addFiles([...(target.files ?? [])]);
          // Lets the same file be picked again.
          target.value = '';
        }}
      />
    </>
  );
}

export function AttachmentField({ attachments }: { attachments: Attachments }): ReactNode {
  const t = useTexts(attachmentTexts);
  return (
    <Stack gap={2}>
      <ChosenPhotos attachments={attachments} />
      <Row>
        <AttachButton attachments={attachments} />
        <Note>{t.inCase}</Note>
      </Row>
    </Stack>
  );
}
