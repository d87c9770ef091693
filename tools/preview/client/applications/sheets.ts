import { applyChanges, asData, type Data, expandObject, getProperty } from "../../shared/objects";
import { getDocumentClass } from "../core/config";
import { acceptDrops, element, getDragEventData } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { notifications } from "../core/notifications";
import type { Actor } from "../documents/actor";
import { users, worldCollection } from "../documents/collections";
import type { Document } from "../documents/document";
import { fromUuid } from "../documents/uuid";
import { ApplicationV2 } from "./application";
import { DialogV2 } from "./dialog";
import type { FormDataExtended } from "./forms";
import type { ApplicationOptions } from "./options";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, asData(options.updateData)),
  );
}

/** Foundry opens a file picker here; the preview asks for the path. */
async function editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
  if (!this.isEditable) return;
  const path = image.dataset.edit ?? "img";
  const field = element("input", { name: "src", value: String(getProperty(this.document._source, path)) });
  const content = element("label", {}, "Image path", field).outerHTML;
  const { src } = asData(await DialogV2.input({ window: { title: "Choose an Image" }, content }));
  if (src) await this.document.update({ [path]: src });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    form: { handler: submitDocument },
    actions: { editImage },
  };

  override _initializeApplicationOptions(options: Data): ApplicationOptions {
    const uuid = String(getProperty(options, "document.uuid")).replaceAll(".", "-");
    return { ...super._initializeApplicationOptions(options), uniqueId: `${this.constructor.name}-${uuid}` };
  }

  get document(): Document {
    // The cast holds because a sheet is always constructed with its document.
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.visible;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !this.document.inCompendium;
  }

  override _canRender(): boolean {
    if (!this.isVisible) notifications.warn("You do not have permission to view this sheet.");
    return this.isVisible;
  }

  override async _prepareContext(): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: users.current,
      rootId,
    };
  }

  override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("button, input, select, textarea, fieldset, prose-mirror");
    controls?.forEach((control) => control.toggleAttribute("disabled", disabled));
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData: Data = {}): Data {
    return applyChanges(this._processFormData(event, form, formData), expandObject(updateData));
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, submitData: Data): Promise<void> {
    await this.document.update(submitData);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    // The cast holds because this class is registered for actors only.
    return this.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  override async _renderFrame(): Promise<HTMLElement> {
    const frame = await super._renderFrame();
    acceptDrops(frame, (event) => this.isEditable && this._onDrop(event));
    return frame;
  }

  override async _onRender(): Promise<void> {
    await super._onRender();
    for (const row of this.element?.querySelectorAll<HTMLElement>(".draggable") ?? []) {
      row.draggable = this.isEditable;
      row.ondragstart = this.isEditable ? (event) => this._onDragStart(event) : null;
    }
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = event.currentTarget instanceof HTMLElement && this.actor.items.get(event.currentTarget.dataset.itemId);
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    const dropped = await fromUuid(data.uuid);
    if (dropped?.documentName === "Item") return this._onDropItem(event, dropped);
    return dropped?.documentName === "Actor" ? this._onDropActor?.(event, dropped) : null;
  }

  async _onDropItem(_event: DragEvent, item: Document): Promise<unknown> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    const data = item.inCompendium ? worldCollection("Item").fromCompendium(item) : item.toObject();
    return getDocumentClass("Item").create(data, { parent: this.actor });
  }

  _onDropActor?(event: DragEvent, actor: Document): Promise<unknown>;
}
