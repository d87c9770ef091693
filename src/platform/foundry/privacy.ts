import type { Privacy } from "./generations";

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** Not Foundry's `applyRollMode`, which assumes that the current user rolled: the referee posts for other users. */
export function audienceFor(privacy: Privacy, roller: string): Audience {
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  const whisper = { public: [], gm: gms, blind: gms, self: [roller] }[privacy];
  return { whisper, blind: privacy === "blind" };
}

export function ownersAndGMs(actors: readonly Actor[]): Audience {
  const readers = game.users.filter(
    (user) => user.isGM || actors.some((actor) => actor.testUserPermission(user, "OWNER")),
  );
  return { whisper: readers.map((user) => user.id), blind: false };
}

export function isHidden(message: ChatMessage): boolean {
  return message.whisper.length > 0;
}

/** Foundry's `isContentVisible`, for any user. */
export function canRead(message: ChatMessage | undefined, user: User): boolean {
  if (!message) return false;
  if (!isHidden(message) || message.whisper.some((id) => id === user.id)) return true;
  return message.author?.id === user.id && !message.blind;
}

export function isPublic(id: string): boolean {
  const message = game.messages.get(id);
  return message !== undefined && !isHidden(message);
}
