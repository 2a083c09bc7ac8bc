import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { IconButton } from '../controls/button';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Holds it open while work that cannot be called back is under way. */
  isBusy?: boolean;
  size?: 'wide';
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, isBusy, size, children }: DialogProps): ReactNode {
  const t = useTexts(commonTexts);
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // A form's first field takes the focus, unless other fields come before the form.
    const first = dialog?.querySelector<HTMLElement>('input:enabled, select, textarea');
    if (first?.closest('dialog form')) first.focus();
    // Closing before removal returns the focus to whatever opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={clsx(styles.dialog, size && styles[size])}
      onCancel={(event) => isBusy && event.preventDefault()}
      onClose={(event) => !event.currentTarget.open && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <IconButton label={t.close} disabled={isBusy} onClick={onClose}>
          <X />
        </IconButton>
      </div>
      {children}
    </dialog>
  );
}
