// What house rules and add-on games in modules are written with. Like the rest of the API, it only grows.
import { assignHero } from "../features/party/ownership";
import { chosenPrivacy } from "../platform/foundry/generations";
import { localize, localizeRefusal } from "../platform/foundry/localize";
import { send } from "../platform/referee";
import { table } from "../platform/world/table";
import { charactersInView, targetedActors } from "../platform/world/targets";
import { whyRefused } from "../platform/world/why-refused";
import type { CardPrivacy } from "../rules/model/add-on";
import type { Command } from "../rules/model/command";
import { controlOf } from "../ui/apps/actions";
import type { DocumentSheet } from "../ui/apps/application-types";
import { ActorWindow, ItemWindow, openSheet } from "../ui/apps/applications";
import { confirm } from "../ui/apps/dialogs";
import { openForm } from "../ui/apps/form-window";
import { enrich } from "../ui/apps/templates";
import { blockViews } from "../ui/blocks/drawing";
import { offered, pressBlockButton } from "../ui/blocks/presses";
import { choiceKey } from "../ui/roll-panel/declaration";
import { modelToolkit } from "./model-toolkit";
import { ruleToolkit } from "./rule-toolkit";

const PRIVACY_OF_ROLL_MODE = { public: "public", gm: "hidden", blind: "hidden", self: "secret" } as const;

export const toolkit = {
  ...ruleToolkit,
  ...modelToolkit,

  table,
  localize,
  offered,
  choiceKey,
  /** Sends one of a rule's commands. False if it was refused; the user has then been told why. */
  send: async (command: Command<"house">): Promise<boolean> => (await send(command)) !== null,
  /** Why this user's command would be refused now, in their language. Empty if it would not. */
  whyRefused(command: Command<"house">): string {
    const refusal = whyRefused(command);
    return refusal ? localizeRefusal(refusal) : "";
  },
  /** What comes nearest to the roll mode under this user's chat log. */
  usualPrivacy: (): CardPrivacy => PRIVACY_OF_ROLL_MODE[chosenPrivacy()],
  charactersInView,
  targetedActors,
  assignHero,

  // The casts keep Foundry's types out of the published ones. A sheet extends `ActorWindow<Actor>` or `ItemWindow<Item>`.
  ActorWindow: ActorWindow as typeof DocumentSheet,
  ItemWindow: ItemWindow as typeof DocumentSheet,
  enrich: enrich as (html: string, owner: { uuid: string }) => Promise<string>,
  openForm,
  openSheet,
  confirm,
  blockViews,
  /** Handles a click on a button that `fm-blocks` has drawn in a window. */
  pressButton: (button: HTMLElement): unknown => pressBlockButton(controlOf(button)),
};
