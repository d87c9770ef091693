import { registerTool } from "../../ui/apps/gm-tools";

async function open(): Promise<void> {
  const { openOutlineWindow } = await import("./window");
  await openOutlineWindow();
}

export function registerOutlines(): void {
  registerTool({ id: "outline", icon: "quill", use: open });
}
