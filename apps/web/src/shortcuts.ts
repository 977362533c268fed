/** Focuses an element and scrolls it into view. */
export function goTo(element: HTMLElement | null | undefined, block: ScrollLogicalPosition = 'nearest'): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block });
}

export const goToDecision = (): void =>
  goTo(
    document.querySelector<HTMLElement>('#decide input:checked') ?? document.querySelector('#decide input'),
    'center',
  );

function step(by: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const here = document.activeElement?.closest('tr, details')?.querySelector<HTMLElement>('[data-stop]');
  goTo(stops[here ? stops.indexOf(here) + by : 0], 'center');
}

const shortcuts = new Map([
  ['j', () => step(1)],
  ['k', () => step(-1)],
  ['d', goToDecision],
]);

export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const typing = (event.target as Element).matches('textarea, select, input:not([type=radio], [type=checkbox])');
    if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey) shortcuts.get(event.key)?.();
  });
}
