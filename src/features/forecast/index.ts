import { registerTool } from "../../ui/apps/gm-tools";

export function registerForecast(): void {
  registerTool({ id: "forecast", icon: "forecast", use: async () => (await import("./window")).openForecast() });
}
