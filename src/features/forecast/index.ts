import { registerTool } from "../../ui/apps/gm-tools";

async function open(): Promise<void> {
  const { openForecast } = await import("./window");
  await openForecast();
}

export function registerForecast(): void {
  registerTool({ id: "forecast", icon: "forecast", use: open });
}
