import { registerMenu } from "../../ui/apps/settings-menu";

async function open(): Promise<void> {
  const { openSelfTest } = await import("./window");
  await openSelfTest();
}

export function registerSelfTest(): void {
  registerMenu("selfTest", "fa-solid fa-stethoscope", open);
}
