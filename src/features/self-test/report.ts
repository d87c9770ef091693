import { FORMAT } from "../../data/format";
import { worldFormat } from "../../platform/format";
import { table } from "../../platform/table";
import { say, sayCount } from "../../platform/words";
import type { Result } from "./check";

export function verdictOn(results: Result[]): string {
  const failures = results.filter(({ outcome }) => outcome === "failed").length;
  return failures > 0
    ? sayCount("SelfTest.someFailed", failures)
    : say("SelfTest.allPassed", { count: results.length });
}

/** Plain text for a bug report. It names no user, world or address. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const rules = table.options.house.map(({ id }) => id);
  return [
    `${game.system.title} ${game.system.version}`,
    say("SelfTest.foundry", { version: game.version, language: game.i18n.lang }),
    say("SelfTest.formats", { world: worldFormat(), system: FORMAT }),
    say("SelfTest.browser", { browser: navigator.userAgent }),
    modules.length > 0 ? say("SelfTest.modules", { names: modules.join(", ") }) : say("SelfTest.noModules"),
    ...(rules.length > 0 ? [say("SelfTest.houseRules", { names: rules.join(", ") })] : []),
    "",
    verdictOn(results),
    ...results.map(
      ({ label, outcome, reason }) => `[${say(`SelfTest.Outcome.${outcome}`)}] ${label}${reason && `: ${reason}`}`,
    ),
  ].join("\n");
}
