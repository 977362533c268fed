import { type ReactNode, useState } from 'react';
import { count } from '../format.ts';

interface FewProps<Item> {
  items: readonly Item[];
  atOnce: number;
  children(item: Item, index: number): ReactNode;
}

/** A long list, drawn a few items at a time. */
export function Few<Item>({ items, atOnce, children }: FewProps<Item>) {
  const [shown, setShown] = useState(atOnce);
  const rest = items.length - shown;
  return (
    <>
      {items.slice(0, shown).map(children)}
      {rest > 0 && (
        <button type="button" className="more" onClick={() => setShown(shown + atOnce)}>
          Show {count(Math.min(rest, atOnce))} more{rest > atOnce && ` of ${count(rest)}`}
        </button>
      )}
    </>
  );
}
