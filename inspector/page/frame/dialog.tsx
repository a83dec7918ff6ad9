import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useWords } from '../words/words.js';
import { classes } from './classes.js';
import { IconButton } from './icon.js';

interface DialogProps {
  readonly title: string;
  readonly isWide?: boolean;
  /** Buttons that stay in view at its foot. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal window, open for as long as it is rendered. On a phone it fills the screen. */
export function Dialog({ title, isWide = false, actions, children, onClose }: DialogProps) {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the keyboard back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={classes('dialog', { wide: isWide })}
      aria-label={title}
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={onClose} />
      </header>
      <div className="dialog-body">{children}</div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  );
}
