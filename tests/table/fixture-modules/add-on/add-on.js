globalThis.loadOrder.push("add-on");

Hooks.once("init", () => {
  globalThis.loadOrder.push("add-on init");
  game.settings.register("add-on", "level", { scope: "world", type: Number, default: 0 });
});
