import { type ReactNode, useId, useRef } from 'react';
import { Icon, IconButton, type IconName } from './icon.js';

const GAP = 4;

interface MenuProps {
  readonly icon: IconName;
  readonly label: string;
  /** The label is printed too, where there is room. */
  readonly worded?: boolean;
  /** `MenuItem`s, which close it, and any fields, which do not. */
  readonly children: ReactNode;
}

/** Puts a menu by its button, on the side that has more room, and inside the window. */
function place(menu: HTMLElement, button: Element): void {
  const { top, bottom, left, right } = button.getBoundingClientRect();
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const isBelow = height - bottom >= top;
  const isLeftward = right > width - left;
  const side = Math.max(isLeftward ? width - right : left, GAP);
  Object.assign(menu.style, {
    top: isBelow ? `${bottom + GAP}px` : 'auto',
    bottom: isBelow ? 'auto' : `${height - top + GAP}px`,
    left: isLeftward ? 'auto' : `${side}px`,
    right: isLeftward ? `${side}px` : 'auto',
    maxWidth: `${width - side - GAP}px`,
    maxHeight: `${(isBelow ? height - bottom : top) - 2 * GAP}px`,
  });
}

export function Menu({ children, ...button }: MenuProps) {
  const id = useId();
  const holder = useRef<HTMLSpanElement>(null);
  return (
    <span ref={holder} className="menu-holder">
      <IconButton {...button} opens={id} />
      <div
        id={id}
        className="menu"
        popover="auto"
        onBeforeToggle={({ currentTarget }) => holder.current && place(currentTarget, holder.current)}
      >
        {children}
      </div>
    </span>
  );
}

interface MenuItemProps {
  readonly icon?: IconName;
  readonly disabled?: boolean;
  readonly children: ReactNode;
  onClick(): void;
}

export function MenuItem({ icon, disabled, children, onClick }: MenuItemProps) {
  return (
    <button
      type="button"
      className="quiet menu-item"
      disabled={disabled}
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
        onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
