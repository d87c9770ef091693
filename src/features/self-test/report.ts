import { FORMAT } from "../../data/format";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { worldFormat } from "../../platform/world/format";
import { table } from "../../platform/world/table";
import type { Result } from "./check";

export function verdictOn(results: Result[]): string {
  const failures = results.filter(({ outcome }) => outcome === "failed").length;
  return failures > 0
    ? localizeCount("SelfTest.someFailed", failures)
    : localize("SelfTest.allPassed", { count: results.length });
}

/** Plain text for a bug report. It names no user, world or address. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const rules = table.options.house.map(({ id }) => id);
  return [
    `${game.system.title} ${game.system.version}`,
    localize("SelfTest.foundry", { version: game.version, language: game.i18n.lang }),
    localize("SelfTest.formats", { world: worldFormat(), system: FORMAT }),
    localize("SelfTest.browser", { browser: navigator.userAgent }),
    modules.length > 0 ? localize("SelfTest.modules", { names: modules.join(", ") }) : localize("SelfTest.noModules"),
    ...(rules.length > 0 ? [localize("SelfTest.houseRules", { names: rules.join(", ") })] : []),
    "",
    verdictOn(results),
    ...results.map(
      ({ label, outcome, reason }) => `[${localize(`SelfTest.Outcome.${outcome}`)}] ${label}${reason && `: ${reason}`}`,
    ),
  ].join("\n");
}
