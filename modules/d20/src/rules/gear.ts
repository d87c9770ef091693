// What is worn and what is packed.
import type { Being } from "./being";
import { sum } from "./engine";
import type { Gear, Slot } from "./sheet";

type Carrier = Pick<Being, "sheet" | "state">;

export function gearOf({ sheet }: Carrier): Gear[] {
  return sheet.items.filter((item) => item.type === "gear");
}

/** The reason for a refusal, if this can never be worn as it is. */
export function whyUnwearable({ slot, quantity, vehicle, identified }: Gear): string | undefined {
  if (!identified) return "unidentified";
  if (vehicle) return "vehicle";
  if (quantity !== 1) return "stack";
  return slot === "none" ? "noSlot" : undefined;
}

function roomTakenBy({ slot, twoHanded }: Gear): number {
  return slot === "hands" && twoHanded ? 2 : 1;
}

export function roomUsed(worn: readonly Gear[], slot: Gear["slot"]): number {
  return sum(worn.filter((gear) => gear.slot === slot).map(roomTakenBy));
}

export function fitsBeside(worn: readonly Gear[], gear: Gear, slots: Record<Slot, number>): boolean {
  return gear.slot !== "none" && roomUsed([...worn, gear], gear.slot) <= slots[gear.slot];
}

/** Gear that has been edited since it was put on, and could not be put on now, does not count. */
export function wornBy(carrier: Carrier): Gear[] {
  const worn: Gear[] = [];
  for (const id of carrier.state.worn) {
    const gear = gearOf(carrier).find((each) => each.id === id);
    if (gear && !whyUnwearable(gear) && fitsBeside(worn, gear, carrier.sheet.slots)) worn.push(gear);
  }
  return worn;
}

export function containerOf(carrier: Carrier, { id }: Gear): Gear | undefined {
  const entry = carrier.state.packed.find(({ item }) => item === id);
  return gearOf(carrier).find((gear) => gear.id === entry?.container && gear.capacity > 0);
}

export function bulkOf({ bulk, quantity }: Gear): number {
  return bulk * quantity;
}

export function bulkIn(carrier: Carrier, container: Gear): number {
  const contents = gearOf(carrier).filter((gear) => containerOf(carrier, gear)?.id === container.id);
  return sum(contents.map(bulkOf));
}
