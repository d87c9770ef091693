// Tells the preview's own interface when to redraw. It avoids `Hooks`, where a system could see or reorder the listeners.

const listeners: { topics: string[]; callback: () => void }[] = [];

/** A topic is a document name, "presence", "board", "view", "sidebar" or "disconnected". */
export function onChange(topics: string[], callback: () => void): void {
  listeners.push({ topics, callback });
}

export function emitChange(topic: string): void {
  for (const { topics, callback } of listeners) if (topics.includes(topic)) callback();
}
