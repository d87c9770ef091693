import { table } from "../../../platform/table";
import { say } from "../../../platform/words";
import type { RuleMaker } from "../../../rules/house/points";
import { lengthOf, timer, timerOf } from "../../../rules/house/rules/timer";
import "../countdown";
import { type HouseFace, offered } from "../face";

/** The server's time is the same on every screen, whatever its computer's clock says. */
export const rule: RuleMaker = (settings) => timer(settings, () => game.time.serverTime);

export const face: HouseFace = {
  strip() {
    const { state, spent, since, fights } = timerOf(table);
    const settings = table.options.house.find(({ id }) => id === "timer")?.settings;
    if (!settings || (state === "idle" && !fights && !game.user.isGM)) return [];
    const acts = { idle: ["start"], running: ["pause", "restart", "stop"], paused: ["start", "restart", "stop"] }[
      state
    ];
    const buttons = acts.map((act) => ({
      act,
      label: say(`House.timer.button.${act}`),
      spoken: say(`House.timer.spoken.${act}`),
    }));
    const countdown = {
      label: say("House.timer.name"),
      left: lengthOf(settings) - spent,
      since: state === "running" ? since : null,
    };
    return [
      { countdown, text: state === "paused" ? say("House.timer.paused") : "", buttons: offered("timer", ...buttons) },
    ];
  },
};
