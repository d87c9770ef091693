// The smallest system that lets host.spec.ts try the preview without Field Manual 1931.
const { fields } = foundry.data;

// The fixture modules add to this list too.
globalThis.loadOrder ??= [];
globalThis.loadOrder.push("system");

class PawnData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 4 });
    return {
      health: new fields.SchemaField({ value: points(), max: points() }),
      marks: new fields.TypedObjectField(new fields.BooleanField()),
    };
  }
}

class PawnSheet extends foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    form: { submitOnChange: true },
    actions: { wave: PawnSheet.wave },
  };

  static PARTS = { body: { template: "systems/fixture/sheet.hbs" } };

  static wave() {
    ui.notifications.info("FIXTURE.hello", { format: { name: this.actor.name } });
  }
}

class PawnCombat extends Combat {
  _sortCombatants(left, right) {
    if (this !== undefined) throw new Error("The comparator was bound.");
    return left.name.localeCompare(right.name);
  }
}

Hooks.on("renderCombatTracker", (app, element) => {
  const note = Object.assign(document.createElement("p"), { textContent: `${app.viewed?.turns.length ?? 0} fighting` });
  element.querySelector(".combat-tracker-header").append(note);
});

Hooks.once("init", () => {
  globalThis.loadOrder.push("system init");
  CONFIG.Combat.documentClass = PawnCombat;
  CONFIG.Combat.initiative.formula = "4dF";
  for (const [key, restricted] of [
    ["KeyJ", false],
    ["KeyK", true],
  ]) {
    const onDown = () => game.clipboard.copyPlainText(key).then(() => ui.notifications.info(key));
    const editable = [{ key, modifiers: ["Shift"] }];
    game.keybindings.register("fixture", key, { name: key, editable, restricted, onDown });
  }
  CONFIG.Actor.dataModels.pawn = PawnData;
  foundry.documents.collections.Actors.registerSheet("fixture", PawnSheet, { makeDefault: true });
  game.settings.register("fixture", "count", { scope: "world", type: Number, default: 0 });
  game.system.api = { heard: [] };
  game.socket.on("system.fixture", (payload, senderId) => {
    game.system.api.heard.push([payload, game.users.get(senderId).name]);
  });
});

Hooks.on("hotbarDrop", (_hotbar, _data, slot) => {
  const macro = { name: "Wave", type: "script", command: 'ui.notifications.info("Waved")' };
  Macro.create(macro).then((created) => game.user.assignHotbarMacro(created, slot));
  return false;
});
