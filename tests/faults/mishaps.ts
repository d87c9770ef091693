// What befalls a table between commands. The mishaps of single messages are the room's weather.
import { chooseSwitches } from "./arrangements";
import { PLAYERS, placeMooks, startFight } from "./cast";
import type { Room } from "./room";
import type { Tab } from "./tab";

/** A line that has stalled runs for this long before it stalls again. */
const BETWEEN_STALLS_MS = 4000;

const gmsIn = (room: Room): Tab[] => room.ready.filter(({ game }) => game.user.isGM);
const playersIn = (room: Room): Tab[] => room.ready.filter(({ game }) => !game.user.isGM);

export class Mishaps {
  /** When each person who is away will be back. */
  readonly #away = new Map<string, number>();
  #gmTabs = 1;

  readonly kinds = [
    { name: "player reloads", weight: 2, happen: () => this.#leave(this.room.chance.pick(playersIn(this.room))) },
    { name: "GM reloads", weight: 1.5, happen: () => this.#leave(this.room.chance.pick(gmsIn(this.room))) },
    // The tab counts this one, when the write comes.
    { weight: 5, happen: () => this.#cutAfterWrites(this.room.referee) },
    { name: "every GM leaves", weight: 0.6, happen: () => this.#everyGMLeaves() },
    { name: "GM opens or closes a second tab", weight: 1, happen: () => this.#secondTab() },
    { name: "GM's line stalls", weight: 2, happen: () => this.#stall(this.room.chance.pick(gmsIn(this.room))) },
    { name: "player's line stalls", weight: 3, happen: () => this.#stall(this.room.chance.pick(playersIn(this.room))) },
    { name: "run of failed writes", weight: 2, happen: () => this.#runOfFailures() },
    { name: "token deleted", weight: 2, happen: () => this.#asGM((gm) => this.#replaceToken(gm)) },
    {
      name: "round changed",
      weight: 6,
      happen: () => this.#asGM((gm) => gm.game.combat?.nextRound() ?? startFight(gm)),
    },
    { name: "house rules switched", weight: 1, happen: () => this.#asGM((gm) => this.#switchRules(gm)) },
    { name: "fight ended", weight: 0.3, happen: () => this.#asGM(({ game }) => game.combat?.delete()) },
  ];

  constructor(
    private readonly room: Room,
    private readonly longestStall: number,
  ) {}

  strike(): void {
    const { name, happen } = this.room.chance.weighted(this.kinds);
    if (!happen() || !name) return;
    this.room.faults.add(name);
    this.room.trace?.(name);
  }

  /** Whoever has dropped out comes back in their own time, or at once if everyone is wanted. */
  bringBack({ everyone = false } = {}): void {
    const { room } = this;
    for (const key of ["gm", "gm2", ...PLAYERS.map((player) => player.key)]) {
      const missing = (key === "gm" ? this.#gmTabs : 1) - room.tabs.filter(({ login }) => login.key === key).length;
      if (missing <= 0) continue;
      if (!this.#away.has(key)) this.#away.set(key, room.clock.now + room.chance.pick([500, 1000, 2000, 8000]));
      if (!everyone && this.#away.get(key) > room.clock.now) continue;
      this.#away.delete(key);
      for (let opened = 0; opened < missing; opened++) room.open(key);
    }
  }

  #leave(tab?: Tab): boolean {
    tab?.close({ loseUnsent: this.room.chance.odds(0.5) });
    return Boolean(tab);
  }

  #cutAfterWrites(tab?: Tab): boolean {
    if (tab?.link.writesBeforeCut !== Infinity) return false;
    tab.link.writesBeforeCut = this.room.chance.between(1, 6);
    return true;
  }

  /** The referee goes in the middle of something. */
  #everyGMLeaves(): boolean {
    const { room } = this;
    const { referee } = room;
    if (!this.#cutAfterWrites(referee)) return false;
    for (const key of ["gm", "gm2"]) this.#away.set(key, room.clock.now + room.chance.between(6000, 20_000));
    for (const tab of gmsIn(room)) if (tab !== referee) this.#leave(tab);
    return true;
  }

  #secondTab(): boolean {
    this.#gmTabs = 3 - this.#gmTabs;
    const tabs = this.room.tabs.filter(({ login }) => login.key === "gm");
    return tabs.length <= this.#gmTabs || this.#leave(this.room.chance.pick(tabs));
  }

  #stall(tab?: Tab): boolean {
    const { clock, chance, lines } = this.room;
    const line = lines.get(tab?.login.key);
    if (!line || clock.now < line.stalledUntil + BETWEEN_STALLS_MS) return false;
    line.stalledUntil = clock.now + chance.between(1000, this.longestStall);
    return true;
  }

  /** One kind of document cannot be written for a while, so that cards pile up unsettled. */
  #runOfFailures(): boolean {
    const { chance, server } = this.room;
    const documentName = chance.pick(["Actor", "Actor", "Actor", "ActiveEffect", "Combat", "Setting", "ChatMessage"]);
    server.failures.push({ documentName, times: chance.between(2, 8) });
    return true;
  }

  /** All but the skill list, which would move the maximums that the books go by. */
  async #switchRules({ game }: Tab): Promise<void> {
    const { rules } = game.settings.get(game.system.id, "houseRules");
    const isList = ({ id }) => id === "skillLists";
    const others = chooseSwitches(this.room.chance).filter((rule) => rules.length > 0 && !isList(rule));
    await game.settings.set(game.system.id, "houseRules", { rules: [...rules.filter(isList), ...others] });
  }

  async #replaceToken(gm: Tab): Promise<void> {
    const { tokens } = gm.game.scenes.active;
    await this.room.chance.pick(tokens.contents)?.delete();
    if (tokens.size < 2) await placeMooks(gm);
  }

  #asGM(deed: (gm: Tab) => Promise<unknown> | undefined): boolean {
    const gm = this.room.chance.pick(gmsIn(this.room));
    if (gm) deed(gm)?.catch((error) => this.room.noteWarning(gm, "A GM's own change failed.", error));
    return Boolean(gm);
  }
}
