import type { UserView } from "./user-view";

export interface CommandKind {
  name: string;
  weight: number;
  /** Who usually sends it. Now and then somebody else tries. */
  by: "gm" | "player" | "anyone";
  /**
   * The command's fields, or nothing if there is no occasion for it. Its type is the kind's name unless it says
   * otherwise.
   */
  make(view: UserView): object | undefined | false;
}

export const kind = (name: string, weight: number, by: CommandKind["by"], make: CommandKind["make"]): CommandKind => ({
  name,
  weight,
  by,
  make,
});

/** A command about a recent card. */
export function about(
  types: string,
  fields: (card, view: UserView) => object = () => ({}),
  test?: (card, view: UserView) => unknown,
): CommandKind["make"] {
  return (view) => {
    const card = view.card(types, test && ((data) => test(data, view)));
    return card && { ...view.cardFields(card), ...fields(card, view) };
  };
}
