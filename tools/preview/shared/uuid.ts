export function joinUuid(parentUuid: string | null, documentName: string, id: unknown): string {
  return `${parentUuid ? `${parentUuid}.` : ""}${documentName}.${String(id)}`;
}

export function splitUuid(uuid: string): { parentUuid: string | null; documentName: string; id: string } {
  const parts = uuid.split(".");
  const [documentName = "", id = ""] = parts.splice(-2);
  return { parentUuid: parts.join(".") || null, documentName, id };
}
