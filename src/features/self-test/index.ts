import { registerMenu } from "../../ui/apps/settings-menu";

export function registerSelfTest(): void {
  registerMenu("selfTest", "fa-solid fa-stethoscope", async () => (await import("./window")).openSelfTest());
}
