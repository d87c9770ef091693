export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// Notifications are shown as HTML, and names in them are the users' own text.
export function warn(text: string): void {
  ui.notifications.warn(Handlebars.escapeExpression(text));
}

export function warnUntilDismissed(text: string): void {
  ui.notifications.warn(Handlebars.escapeExpression(text), { permanent: true });
}

export function inform(text: string): void {
  ui.notifications.info(Handlebars.escapeExpression(text));
}
