// These run in Foundry's page after each load, and report through functions that the table exposes.

/** Foundry does not document which random values give which Fate faces, so this measures that first. */
export async function installScriptedDice(): Promise<void> {
  const { randomUniform } = CONFIG.Dice;
  const drawFor = new Map();
  for (const draw of [1 / 6, 3 / 6, 5 / 6]) {
    CONFIG.Dice.randomUniform = () => draw;
    drawFor.set((await new Roll("1dF").evaluate({ allowInteractive: false })).total, draw);
  }
  if (![-1, 0, 1].every((face) => drawFor.has(face)))
    throw new Error("Fate dice do not follow CONFIG.Dice.randomUniform.");

  const draws = [];
  CONFIG.Dice.randomUniform = () => draws.shift() ?? randomUniform();
  const { evaluate } = Roll.prototype;
  Roll.prototype.evaluate = async function (options) {
    const count = [...this.formula.matchAll(/(\d+)df/gi)].reduce((sum, [, dice]) => sum + Number(dice), 0);
    // A nested roll's values were already queued by the outer roll.
    const faces = await scriptedFaces(Math.max(0, count - draws.length));
    draws.push(...faces.map((face) => drawFor.get(face)));
    return evaluate.call(this, options);
  };
}

/** A write's entries hold only the id and type of its first document. */
export function reportWrites(documentNames: string[]): void {
  // The documents of one write share its options.
  const reported = new WeakSet();
  for (const documentName of documentNames) {
    for (const action of ["create", "update", "delete"]) {
      Hooks.on(`${action}${documentName}`, ({ id, _source }, ...args) => {
        const [options, userId] = args.slice(-2);
        if (userId !== game.user.id || reported.has(options)) return;
        reported.add(options);
        void recordWrite({ action, documentName, entries: [{ _id: id, type: _source.type }] });
      });
    }
  }
}

/** Also removes those already showing: they are Foundry's warnings about the browser, and would cover the windows. */
export function reportNotifications(): void {
  const list = document.querySelector("#notifications");
  for (const shown of list.querySelectorAll(".notification")) shown.remove();
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      const level = ["info", "success", "warning", "error"].find((name) => node.classList?.contains(name));
      if (level) void recordNotification({ level, text: node.textContent.trim() });
    }
  }).observe(list, { childList: true });
}

/** For a new user, Foundry opens a tour and the user configuration, and collapses the sidebar. */
export async function closeStartupWindows(): Promise<void> {
  await foundry.nue.Tour.activeTour?.exit();
  const isCoreWindow = ({ options }) => options.window.frame && !options.classes.includes("fm");
  await Promise.all([...foundry.applications.instances.values()].filter(isCoreWindow).map((app) => app.close()));
  ui.sidebar.expand();
}
