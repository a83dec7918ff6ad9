import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useWords } from '../words/words.js';
import { classes } from './classes.js';
import { IconButton } from './icon.js';
import { Lasting } from './lasting.js';

/** The topmost is last. Nothing outside it can be pressed. */
export const OPEN_DIALOGS = new Lasting<readonly HTMLDialogElement[]>([]);

interface DialogProps {
  readonly title: string;
  readonly isWide?: boolean;
  /** Buttons that stay in view at its foot. */
  readonly actions?: ReactNode;
  /** A form that says this gets a Cancel button. While it is true, only that button closes it. */
  readonly isUnsaved?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal window, open for as long as it is rendered. On a phone it fills the screen. */
export function Dialog({ title, isWide = false, actions, isUnsaved, children, onClose }: DialogProps) {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const [wasAsked, setAsked] = useState(false);
  const isWarning = wasAsked && isUnsaved;
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    OPEN_DIALOGS.set([...OPEN_DIALOGS.get(), element]);
    return () => {
      // Closing gives the keyboard back to the button that opened it.
      element.close();
      OPEN_DIALOGS.set(OPEN_DIALOGS.get().filter((other) => other !== element));
    };
  }, []);

  /** A page cannot always keep Escape from closing a dialog, so one with unsaved work is opened again. */
  function leave(): void {
    if (!isUnsaved) onClose();
    else {
      setAsked(true);
      dialog.current?.showModal();
    }
  }

  return (
    <dialog
      ref={dialog}
      className={classes('dialog', { wide: isWide })}
      aria-label={title}
      onClose={({ target, currentTarget }) => target === currentTarget && leave()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={leave} />
      </header>
      <div className="dialog-body">{children}</div>
      {actions && (
        <footer>
          {isWarning && (
            <p className="muted unsaved-warning" role="alert">
              {t('rule.unsaved')}
            </p>
          )}
          {isUnsaved !== undefined && (
            <button type="button" onClick={onClose}>
              {t(isWarning ? 'rule.discard' : 'cancel')}
            </button>
          )}
          {actions}
        </footer>
      )}
    </dialog>
  );
}
