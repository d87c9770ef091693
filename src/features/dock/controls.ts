// What the dock's own buttons do. Those on a card's slip are the card's.
import { actorAt } from "../../platform/foundry/documents";
import { send } from "../../platform/referee";
import type { Control, Handlers } from "../../ui/apps/control-types";
import { oneAtATime } from "../../ui/apps/controls";
import { startRoll } from "../../ui/roll-panel";
import { openAnswerForm } from "../actions/answer-form";
import { startKnack } from "../actions/use-knack";
import { CLOCK_CONTROLS } from "../clocks/view";
import { dismissAdvice, silenceCoach } from "../desk/coach";
import { PARTY_CONTROLS } from "../party/commands";
import { STAGING_CONTROLS } from "../staging/stage";
import { TURN_CONTROLS } from "../turns/controls";
import { beginSetup } from "../zones/cards";
import { closeDrawer, toggleDrawer } from "./drawer";
import { ENEMY_CONTROLS } from "./enemy-turn";
import { dismissSlip } from "./slips";
import { changeDock, dockLayout } from "./state";
import { finishTip } from "./tips";

function actorOf({ data }: Control): Actor | undefined {
  return actorAt(data.actor ?? "");
}

function changeLayout(changes: Partial<ReturnType<typeof dockLayout.get>>): Promise<void> {
  closeDrawer();
  return dockLayout.set({ ...dockLayout.get(), ...changes });
}

export const DOCK_CONTROLS: Handlers = {
  ...PARTY_CONTROLS,
  ...TURN_CONTROLS,
  ...CLOCK_CONTROLS,
  ...ENEMY_CONTROLS,
  ...STAGING_CONTROLS,
  ...oneAtATime({
    rollSkill: (control) => startRoll(actorOf(control), control.data.skill ?? "", control.shift),
    useKnack(control) {
      const actor = actorOf(control);
      return actor && startKnack(actor, control.data.knack ?? "");
    },
    showKnack: ({ data }) => send({ type: "showKnack", actor: data.actor ?? "", knack: data.knack ?? "" }),
  }),
  feature: (control) => beginSetup(control.data.feature ?? "", actorOf(control)),
  answer: ({ data }) => openAnswerForm(data.question),

  drawer: ({ data }) => toggleDrawer(data.drawer ?? "", data.actor),
  character: ({ data }) => toggleDrawer("character", data.actor),
  pickHero: ({ data }) => changeDock({ hero: data.actor ?? "" }),
  foldDock: () => changeLayout({ folded: !dockLayout.get().folded }),
  moveDock: () => changeLayout({ edge: dockLayout.get().edge === "top" ? "bottom" : "top" }),

  dismissSlip({ data }) {
    dismissSlip(data.slip ?? "");
    return changeDock();
  },
  dismissTip: ({ data }) => finishTip(data.tip ?? ""),
  dismissAdvice: ({ data }) => dismissAdvice(data.advice ?? ""),
  silenceCoach,
};
