// The "Everyone" tick box of the `fm-roster` partial.

/** Ticks or clears every hero if `changed` is that box. Otherwise the box follows the heroes. */
export function syncEveryone(form: HTMLElement, changed?: EventTarget | null): void {
  const everyone = form.querySelector<HTMLInputElement>("[data-everyone]");
  const heroes = [...form.querySelectorAll<HTMLInputElement>("input[name=hero]")];
  if (!everyone) return;
  if (changed === everyone) for (const hero of heroes) hero.checked = everyone.checked;
  else everyone.checked = heroes.every(({ checked }) => checked);
}
