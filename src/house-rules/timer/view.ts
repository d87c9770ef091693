import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { offered } from "../../ui/blocks/presses";
import type { HouseRuleView } from "../../ui/blocks/view";
import { defineCountdown } from "./countdown";
import { lengthOf, type Timer, TIMER, type TimerCommands, timerOf } from "./rule";

const BUTTONS: Record<Timer["state"], (keyof TimerCommands)[]> = {
  idle: ["start"],
  running: ["pause", "restart", "stop"],
  paused: ["start", "restart", "stop"],
};

export const view: HouseRuleView = {
  init: defineCountdown,

  strip() {
    const { state, spent, since, fights } = timerOf(table);
    const settings = TIMER.settingsIn(table.options);
    if (!settings || (state === "idle" && !fights && !game.user.isGM)) return [];
    const buttons = BUTTONS[state].map((act) => ({
      ...TIMER.press(act, {}),
      label: localize(`House.timer.button.${act}`),
      spoken: localize(`House.timer.spoken.${act}`),
    }));
    const countdown = {
      label: localize("House.timer.name"),
      left: lengthOf(settings) - spent,
      since: state === "running" ? since : null,
    };
    return [
      {
        countdown,
        text: state === "paused" ? localize("House.timer.paused") : "",
        buttons: offered(TIMER, ...buttons),
      },
    ];
  },
};
