globalThis.loadOrder ??= [];
globalThis.loadOrder.push("toolkit");

Hooks.once("init", () => globalThis.loadOrder.push("toolkit init"));
