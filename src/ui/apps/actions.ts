// Wrappers for the handlers in a window's `DEFAULT_OPTIONS.actions`. An unwrapped handler gets every click, as the
// handler of a stepper should.
import { dequal } from "dequal";
import type { ActionHandler, Application } from "./application-types";
import type { Control } from "./control-types";
import { isRepeatClick } from "./events";

/** Ignores the second click of a double click, which would act twice or hit whatever has replaced the button. */
export function singleClick<App = Application>(handler: ActionHandler<App>): ActionHandler<App> {
  return function (event, target) {
    return isRepeatClick(event) ? undefined : handler.call(this, event, target);
  };
}

/** Like `singleClick`, and also ignores a button until the handler has finished with its previous click. */
export function oneClickAtATime<App = Application>(handler: ActionHandler<App>): ActionHandler<App> {
  // A render replaces the button, so it is recognized by its `data-*` attributes.
  const running = new Set<{ window: App; data: DOMStringMap }>();
  return singleClick(async function (this: App, event, target) {
    const click = { window: this, data: { ...target.dataset } };
    if ([...running].some(({ window, data }) => window === click.window && dequal(data, click.data))) return;
    running.add(click);
    try {
      await handler.call(this, event, target);
    } finally {
      running.delete(click);
    }
  });
}

/** For passing a click on to a handler that cards and the tracker use too. */
export function controlOf(button: HTMLElement): Control {
  return { data: button.dataset, value: "" };
}
