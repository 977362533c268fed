import { type ReactNode, useEffect, useRef, useState } from 'react';
import { goTo } from '../shortcuts.ts';

interface FoldProps {
  className: string;
  summary: ReactNode;
  startsOpen: boolean;
  /** The URL links to it, so it opens and gets the keyboard's focus. */
  linked?: boolean;
  children: ReactNode;
}

/** A card that draws its body only while it is open. */
export function Fold({ className, summary, startsOpen, linked = false, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen || linked);
  const handle = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!linked) return;
    setOpen(true);
    goTo(handle.current, 'start');
  }, [linked]);
  return (
    <details
      className={`card fold ${className}${linked ? ' linked' : ''}`}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary ref={handle} data-stop>
        {summary}
      </summary>
      {open && children}
    </details>
  );
}
