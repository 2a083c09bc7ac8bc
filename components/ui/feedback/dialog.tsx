import { clsx } from 'clsx';
import { X } from 'lucide-react';
import {
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { DiscreetToggle } from '@/components/discretion/discreet-mode';
import { QuickExitButton } from '@/components/discretion/quick-exit-button';
import { commonTexts } from '@/lib/i18n/en/common';
import { useLock } from '@/stores/discretion/preferences';
import { useTexts } from '@/stores/shell/language';
import { closeOnBack } from '@/stores/shell/overlay-entry';
import { IconButton } from '../controls/button';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Holds it open while work that cannot be called back is under way. */
  isBusy?: boolean;
  /** It holds only links, so nothing is lost if a tap beside it closes it. */
  isMenu?: boolean;
  /** A sheet that leaves pictures in view, and so keeps discreet mode within one tap. */
  isOverGoods?: boolean;
  size?: 'wide';
  className?: string;
  children: ReactNode;
}

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  return target === currentTarget && !isInside;
}

/**
 * A modal that is open for as long as it is rendered. On a phone it is a bottom sheet. The
 * browser's Back closes it, and so does following a link.
 */
export function Dialog({
  title,
  onClose,
  isBusy,
  isMenu,
  isOverGoods,
  size,
  className,
  children,
}: DialogProps): ReactNode {
  const t = useTexts(commonTexts);
  const ref = useRef<HTMLDialogElement>(null);
  const closeButton = useRef<HTMLButtonElement>(null);
  const titleId = useId();

  const isLocked = useLock();

  useLayoutEffect(() => {
    const dialog = ref.current;
    // The last modal to open is on top, and that must be the privacy screen.
    if (!dialog || dialog.open || (isLocked && !dialog.closest('[data-cover]'))) return;
    dialog.showModal();
    // A form's first field takes the focus, unless other fields come before the form.
    const first = dialog.querySelector<HTMLElement>('input:enabled, select, textarea');
    (first?.closest('dialog form') ? first : closeButton.current)?.focus();
  }, [isLocked]);

  useLayoutEffect(() => {
    const dialog = ref.current;
    // Closing before removal returns the focus to whatever opened it.
    return () => dialog?.close();
  }, []);

  const onBack = useEffectEvent(() => isBusy || onClose());
  useLayoutEffect(() => closeOnBack(() => onBack()), []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={clsx(styles.dialog, size && styles[size], className)}
      onClick={(event) => isMenu && isOnBackdrop(event) && onClose()}
      onCancel={(event) => isBusy && event.preventDefault()}
      onClose={(event) => !event.currentTarget.open && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        {(isMenu || isOverGoods) && <DiscreetToggle />}
        <QuickExitButton />
        <IconButton ref={closeButton} label={t.close} disabled={isBusy} onClick={onClose}>
          <X />
        </IconButton>
      </div>
      {children}
    </dialog>
  );
}
