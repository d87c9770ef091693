// The faults that are injected between commands. Those of single messages are in network.ts.
import { LOOKOUTS, PLAYERS, placeMooks, startFight } from "./actors";
import type { Network } from "./network";
import type { Tab } from "./tab";
import { chooseSwitches } from "./table-config";

/** A connection that has stalled runs for this long before it stalls again. */
const BETWEEN_STALLS_MS = 4000;

const gmsIn = (network: Network): Tab[] => network.ready.filter(({ game }) => game.user.isGM);
const playersIn = (network: Network): Tab[] => network.ready.filter(({ game }) => !game.user.isGM);

/** A deleted card that play still needs is lost if every GM's tab that saw it go leaves before it is put back. */
const holdsDeletedCards = (tab: Tab): boolean => tab.deleting > 0 || tab.system?.cardsToRestore().length > 0;

export class FaultInjector {
  /** When each person who is away will be back. */
  readonly #away = new Map<string, number>();
  #gmTabs = 1;

  readonly kinds = [
    { name: "player reloads", weight: 2, inject: () => this.#leave(this.network.chance.pick(playersIn(this.network))) },
    { name: "GM reloads", weight: 1.5, inject: () => this.#leave(this.network.chance.pick(gmsIn(this.network))) },
    // This has no name, because the tab counts it when the write happens.
    { weight: 5, inject: () => this.#cutAfterWrites(this.network.referee) },
    { name: "every GM leaves", weight: 0.6, inject: () => this.#everyGMLeaves() },
    { name: "GM opens or closes a second tab", weight: 1, inject: () => this.#secondTab() },
    {
      name: "GM's connection stalls",
      weight: 2,
      inject: () => this.#stall(this.network.chance.pick(gmsIn(this.network))),
    },
    {
      name: "player's connection stalls",
      weight: 3,
      inject: () => this.#stall(this.network.chance.pick(playersIn(this.network))),
    },
    { name: "referee freezes for seconds", weight: 1.5, inject: () => this.#freeze(this.network.referee, 1, 25) },
    { name: "referee freezes for minutes", weight: 0.6, inject: () => this.#freeze(this.network.referee, 60, 300) },
    {
      name: "any tab freezes",
      weight: 1.5,
      inject: () => this.#freeze(this.network.chance.pick(this.network.ready), 1, 90),
    },
    {
      name: "card deleted",
      weight: 2.5,
      inject: () => this.#delete(({ game }) => this.network.chance.pick(game.messages.contents.slice(-6))?.delete()),
    },
    {
      name: "log cleared",
      weight: 0.8,
      inject: () => this.#delete(({ globals }) => globals.ChatMessage.deleteDocuments([], { deleteAll: true })),
    },
    { name: "run of failed writes", weight: 2, inject: () => this.#runOfFailures() },
    { name: "token deleted", weight: 2, inject: () => this.#asGM((gm) => this.#replaceToken(gm)) },
    {
      name: "round changed",
      weight: 6,
      inject: () => this.#asGM((gm) => gm.game.combat?.update({ round: gm.game.combat.round + 1 }) ?? startFight(gm)),
    },
    { name: "house rules switched", weight: 1, inject: () => this.#asGM((gm) => this.#switchRules(gm)) },
    { name: "fight ended", weight: 0.3, inject: () => this.#asGM(({ game }) => game.combat?.delete()) },
  ];

  constructor(
    private readonly network: Network,
    private readonly longestStall: number,
  ) {}

  injectRandom(): void {
    const { name, inject } = this.network.chance.weighted(this.kinds);
    if (!inject() || !name) return;
    this.network.faults.add(name);
    this.network.trace?.(name);
  }

  /** Reopens closed tabs after a random delay, or at once with `everyone`. */
  reopenTabs({ everyone = false } = {}): void {
    const { network } = this;
    for (const key of ["gm", "gm2", ...PLAYERS.map((player) => player.key)]) {
      const missing = (key === "gm" ? this.#gmTabs : 1) - network.tabs.filter(({ login }) => login.key === key).length;
      if (missing <= 0) continue;
      if (!this.#away.has(key)) this.#away.set(key, network.clock.now + network.chance.pick([500, 1000, 2000, 8000]));
      if (!everyone && this.#away.get(key) > network.clock.now) continue;
      this.#away.delete(key);
      for (let opened = 0; opened < missing; opened++) network.open(key);
    }
  }

  #leave(tab?: Tab): boolean {
    if (!tab || holdsDeletedCards(tab)) return false;
    tab.close({ loseUnsent: this.network.chance.odds(0.5) });
    return true;
  }

  #freeze(tab: Tab | undefined, leastSeconds: number, mostSeconds: number): boolean {
    if (!tab || holdsDeletedCards(tab)) return false;
    tab.freeze(this.network.chance.between(1000 * leastSeconds, 1000 * mostSeconds));
    return true;
  }

  #delete(remove: (gm: Tab) => Promise<unknown> | undefined): boolean {
    const staying = gmsIn(this.network).filter(({ link }) => link.writesBeforeCut === Infinity);
    return this.#asGM(async (gm) => {
      gm.deleting += 1;
      await Promise.resolve(remove(gm)).finally(() => (gm.deleting -= 1));
    }, staying);
  }

  #cutAfterWrites(tab?: Tab): boolean {
    if (tab?.link.writesBeforeCut !== Infinity || holdsDeletedCards(tab)) return false;
    tab.link.writesBeforeCut = this.network.chance.between(1, 6);
    return true;
  }

  /** The other GMs leave now, and the referee just after one of its next writes. */
  #everyGMLeaves(): boolean {
    const { network } = this;
    const { referee } = network;
    if (!this.#cutAfterWrites(referee)) return false;
    for (const key of ["gm", "gm2"]) this.#away.set(key, network.clock.now + network.chance.between(6000, 20_000));
    for (const tab of gmsIn(network)) if (tab !== referee) this.#leave(tab);
    return true;
  }

  #secondTab(): boolean {
    this.#gmTabs = 3 - this.#gmTabs;
    const tabs = this.network.tabs.filter(({ login }) => login.key === "gm");
    return tabs.length <= this.#gmTabs || this.#leave(this.network.chance.pick(tabs));
  }

  #stall(tab?: Tab): boolean {
    const { clock, chance, connections } = this.network;
    const connection = connections.get(tab?.login.key);
    if (!connection || clock.now < connection.stalledUntil + BETWEEN_STALLS_MS) return false;
    connection.stalledUntil = clock.now + chance.between(1000, this.longestStall);
    return true;
  }

  /** One kind of document cannot be written for a while, so that cards pile up unsettled. */
  #runOfFailures(): boolean {
    const { chance, server } = this.network;
    const documentName = chance.pick([
      "Actor",
      "Actor",
      "Actor",
      "ActiveEffect",
      "Combat",
      "Setting",
      "ChatMessage",
      "Scene",
      "Token",
    ]);
    server.failures.push({ documentName, times: chance.between(2, 8) });
    return true;
  }

  /** All but the skill list, which would change the pool maximums that the oracle assumes. */
  async #switchRules({ game }: Tab): Promise<void> {
    const { rules } = game.settings.get(game.system.id, "houseRules");
    const isList = ({ id }) => id === "skillLists";
    const others = chooseSwitches(this.network.chance).filter((rule) => rules.length > 0 && !isList(rule));
    await game.settings.set(game.system.id, "houseRules", { rules: [...rules.filter(isList), ...others] });
  }

  /** Staged tokens are left alone, so that the audit can tell from the cards which should be there. */
  async #replaceToken(gm: Tab): Promise<void> {
    const { tokens } = gm.game.scenes.active;
    const placedByHand = () => tokens.filter(({ name }) => name !== LOOKOUTS);
    await this.network.chance.pick(placedByHand())?.delete();
    if (placedByHand().length < 2) await placeMooks(gm);
  }

  #asGM(change: (gm: Tab) => Promise<unknown> | undefined, gms = gmsIn(this.network)): boolean {
    const gm = this.network.chance.pick(gms);
    if (gm) change(gm)?.catch((error) => this.network.reportWarning(gm, "A GM's own change failed.", error));
    return Boolean(gm);
  }
}
