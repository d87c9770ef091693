import type { Data } from "../../shared/objects";
import type { ProseMirrorElement } from "./prose-mirror";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

function valueOf(control: Control, sharesName: boolean): unknown {
  const type = control.getAttribute("type");
  const { dtype = type === "number" || type === "range" ? "Number" : "String" } = control.dataset;
  const cast = (value: string): unknown => {
    if (dtype === "Number") return value === "" ? null : Number(value);
    return dtype === "Boolean" ? value === "true" : value;
  };
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => cast(value));
  if (!(control instanceof HTMLInputElement) || (type !== "checkbox" && type !== "radio")) return cast(control.value);
  if (type === "checkbox" && !control.hasAttribute("value") && !sharesName) return control.checked;
  return control.checked ? cast(control.value) : null;
}

/** A form's enabled, named controls as one flat object of typed values. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = form.querySelectorAll<Control>(":is(input, select, textarea, prose-mirror)[name]:not(:disabled)");
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) {
      const values = group.map((control) => valueOf(control, group.length > 1));
      if (group[0]?.matches("[type=radio]")) this.object[name] = values.find((value) => value !== null) ?? null;
      else this.object[name] = group.length > 1 ? values : values[0];
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }

  get(name: string): string | null {
    return name in this.object ? String(this.object[name]) : null;
  }
}
