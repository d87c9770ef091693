import { localize } from "../../platform/foundry/localize";

function problemWith({ name, type, value, validity, min, max }: HTMLInputElement): string {
  if (name === "name" && value.trim() === "") return localize("Sheet.Invalid.name");
  return type === "number" && (value === "" || !validity.valid) ? localize("Sheet.Invalid.number", { min, max }) : "";
}

/** Puts a message under each field whose value cannot be saved, and returns their names. */
export function markInvalidFields(form: HTMLFormElement): string[] {
  for (const message of form.querySelectorAll(".fm-invalid")) message.remove();
  return [...form.querySelectorAll<HTMLInputElement>("input[name]")].flatMap((field) => {
    const problem = problemWith(field);
    field.ariaInvalid = problem ? "true" : null;
    if (!problem) return [];
    const message = Object.assign(form.ownerDocument.createElement("p"), {
      className: "fm-warning fm-invalid",
      role: "alert",
      textContent: problem,
    });
    (field.closest("label") ?? field).after(message);
    return field.name;
  });
}
