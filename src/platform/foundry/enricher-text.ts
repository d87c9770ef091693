/**
 * Foundry makes links of `@UUID[…]` and `[[…]]` within any one text node, so each `@` and `[` gets a node of its own.
 */
export function escapeForEnricher(text: string): string {
  return Handlebars.escapeExpression(text).replace(/[@[]/g, "<span>$&</span>").replaceAll("\n", "<br>");
}
