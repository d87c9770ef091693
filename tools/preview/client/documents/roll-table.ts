import { getDocumentClass } from "../core/config";
import { Roll } from "../core/dice";
import { element } from "../core/dom";
import { refuse } from "../core/guards";
import { ArrayField, HTMLField, NumberField, StringField } from "../data/fields";
import type { Collection } from "./collections";
import {
  baseFields,
  boolean,
  directoryFields,
  number,
  objectArray,
  optionalText,
  type Schema,
  text,
} from "./common-fields";
import { Document } from "./document";

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare description: string;
  declare range: [number, number];

  static override defineSchema(): Schema {
    const isRange = ([low = 1, high = 0, ...more]: number[]): boolean => low <= high && more.length === 0;
    return {
      ...baseFields(),
      type: new StringField({ required: true, choices: ["text"], initial: "text" }),
      name: text(),
      img: optionalText(),
      description: new HTMLField(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(new NumberField({ integer: true, nullable: false }), { validate: isRange }),
      drawn: boolean(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare readonly results: Collection<TableResult>;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      img: optionalText(),
      description: new HTMLField(),
      results: objectArray(),
      formula: text(),
      replacement: boolean(true),
      displayRoll: boolean(true),
    };
  }

  async draw(): Promise<{ roll: Roll; results: TableResult[] }> {
    if (!this.replacement) refuse("The preview draws only with replacement.");
    const roll = await new Roll(this.formula).evaluate();
    const total = Number(roll.total);
    const results = this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
    if (results.length === 0) refuse(`${this.name} has no result for ${total}.`);
    const content = `<div class="table-draw">${results.map(({ description }) => description).join("")}</div>`;
    await getDocumentClass("ChatMessage").create({
      flavor: element("span", {}, this.name).outerHTML,
      content,
      rolls: [roll],
    });
    return { roll, results };
  }
}
