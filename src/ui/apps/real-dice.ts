// With real dice allowed, a hero's roll stops here for the faces to be tapped in.
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { table, tableUser } from "../../platform/world/table";
import { decide } from "../../rules/engine/decide";
import type { Command, RealDice } from "../../rules/model/command";
import { DICE_PER_ROLL, FATE_DICE } from "../../rules/rolls/dice";
import { skillName } from "../format/labels";
import { singleClick } from "./actions";
import type { CloseOptions, Parts, RenderContext, RenderOptions, WindowOptions } from "./application-types";
import { SystemWindow } from "./applications";
import { openWindow } from "./opening";
import { template } from "./templates";

type Sent = Awaited<ReturnType<typeof send>>;

const FACES = [
  { value: 1, look: "plus" },
  { value: 0, look: "blank" },
  { value: -1, look: "minus" },
];

interface DiceEntryView {
  dice: { name: string; label: string; faces: { value: number; look: string; label: string }[] }[];
}

function diceEntryView(): DiceEntryView {
  const faces = FACES.map((face) => ({ ...face, label: localize(`Dice.${face.look}`) }));
  const numbers = Array.from({ length: DICE_PER_ROLL }, (_, index) => index + 1);
  return {
    dice: numbers.map((number) => ({ name: `die${number}`, label: localize("RealDice.die", { number }), faces })),
  };
}

/** Only four Fate dice can be tapped in. A house rule's other dice are rolled as usual. */
function needsFaces(command: Command): boolean {
  if (!table.allowsRealDice || !("actor" in command)) return false;
  if (table.character(String(command.actor))?.kind !== "hero") return false;
  const decision = decide(table, tableUser(game.user), command, "trial", []);
  return decision.kind === "needsDice" && decision.formulas[0]?.startsWith(`${FATE_DICE.formula} `) === true;
}

let current: DiceEntry | undefined;

class DiceEntry extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["fm-real-dice"],
    position: { width: 340 },
    form: { handler: DiceEntry.prototype.useFaces },
    actions: { rollForMe: singleClick(DiceEntry.prototype.rollForMe) },
  };

  static override PARTS: Parts = { dice: { template: template("roll-panel/real-dice") } };

  #sending = false;
  #sent: Sent = null;

  constructor(
    private readonly command: () => Command,
    private readonly done: (sent: Sent) => void,
  ) {
    super();
  }

  override get title(): string {
    const command = this.command();
    const name = "actor" in command ? (table.character(String(command.actor))?.name ?? "") : "";
    return "skill" in command
      ? localize("RealDice.titleWithSkill", { name, skill: skillName(String(command.skill)) })
      : localize("RealDice.title", { name });
  }

  /** A refusal leaves the window open, with the faces as they were. */
  async #send(dice: RealDice): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    this.#sent = await send({ ...this.command(), ...dice }).finally(() => (this.#sending = false));
    if (this.#sent) await this.close({ animate: false });
  }

  useFaces(): Promise<void> {
    const ticked = this.element.querySelectorAll<HTMLInputElement>("input:checked");
    return this.#send({ faces: [...ticked].map(({ value }) => Number(value)) });
  }

  rollForMe(): Promise<void> {
    return this.#send({});
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext & DiceEntryView> {
    return { ...(await super._prepareContext(options)), ...diceEntryView() };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector("input")?.focus();
  }

  protected override _onClose(options: CloseOptions): void {
    super._onClose(options);
    if (current === this) current = undefined;
    this.done(this.#sent);
  }
}

/**
 * `send`, for a button whose command may roll dice. Null, too, if the player backs out. The command is asked for again
 * once the faces are in, since a +1 can be ticked meanwhile.
 */
export async function sendWithDice(command: () => Command): Promise<Sent> {
  if (!needsFaces(command())) return send(command());
  await current?.close({ animate: false });
  return new Promise((resolve, reject) => {
    current = new DiceEntry(command, resolve);
    openWindow(current).catch(reject);
  });
}
