// The tray scrolls when too much waits at once. A slip that is out of sight must not go unnoticed.

/** Shows `cue` for as long as the far end of the tray is out of sight. A click on it scrolls on. */
export function watchOverflow(tray: HTMLElement, cue: HTMLElement): void {
  // `scrollTop` counts down from 0 in a tray that grows upward.
  const update = (): void => {
    cue.hidden = tray.scrollHeight - tray.clientHeight - Math.abs(tray.scrollTop) < 8;
  };
  const observer = new ResizeObserver(update);
  for (const element of [tray, ...tray.children]) observer.observe(element);
  tray.addEventListener("scroll", update);
  cue.addEventListener("click", () => {
    const direction = getComputedStyle(tray).flexDirection === "column" ? 1 : -1;
    tray.scrollBy({ top: (direction * tray.clientHeight) / 2 });
  });
}
