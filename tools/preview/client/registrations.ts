import { DOCUMENT_TYPES } from "../shared/document-types";
import { registeredSheets } from "./applications/sheet-registry";
import { CONFIG, documentConfig } from "./core/config";
import { i18n, localizeLabel } from "./core/i18n";
import { keybindings } from "./core/keybindings";
import { refuse } from "./core/guards";
import { localizeModel } from "./data/model";

/**
 * Localizes what was registered during `init`, and throws on an undeclared sub-type or a missing language key. Foundry
 * would show those later, in a menu or a dialog that the preview does not have.
 */
export function checkRegistrations(): void {
  for (const documentName of Object.keys(DOCUMENT_TYPES).filter((name) => name !== "Compendium")) {
    const { dataModels, typeLabels, documentClass } = documentConfig(documentName);
    for (const [type, model] of Object.entries(dataModels)) {
      if (!documentClass.TYPES.includes(type)) {
        refuse(`The ${documentName} sub-type "${type}" is not in the manifest's documentTypes.`);
      }
      typeLabels[type] ??= `TYPES.${documentName}.${type}`;
      if (documentName === "Actor" || documentName === "Item") i18n.localize(typeLabels[type]);
      localizeModel(model);
    }
  }
  for (const { name } of CONFIG.statusEffects) localizeLabel(name);
  for (const { label = "" } of registeredSheets) localizeLabel(label);
  for (const { name, hint = "" } of keybindings.actions.values()) [name, hint].forEach(localizeLabel);
}
