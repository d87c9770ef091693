import { element } from "./dom";

/** A bar for a fault of the preview itself, which is kept apart from the system's notifications. Empty text removes it. */
export function showAlert(text: string): void {
  document.querySelector("#preview-alert")?.remove();
  if (text) document.body.append(element("p", { id: "preview-alert", role: "alert" }, text));
}
