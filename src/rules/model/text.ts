// The rules name their messages. The interface looks the words up in each reader's language.

export type TextValues = Record<string, string | number>;

/** A message for people to read: `FM.<key>`, and the values for its placeholders. */
export interface LocalizedText {
  key: string;
  values?: TextValues;
}

/** Why a command cannot be carried out: the name of a message, and the values for its placeholders. */
export interface Refusal {
  reason: string;
  values: TextValues;
}
