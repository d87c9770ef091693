import type { Refusal, TextValues } from "../model/text";

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: string, values: TextValues) {
    super(reason);
    this.refusal = { reason, values };
  }
}

export function refuse(reason: string, values: TextValues = {}): never {
  throw new Refused(reason, values);
}
