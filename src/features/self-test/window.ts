import styles from "../../../styles/lazy/self-test.scss?inline";
import { localize } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { type Parts, type RenderOptions, SystemWindow } from "../../ui/apps/applications";
import { bindControls } from "../../ui/apps/controls";
import { tell } from "../../ui/apps/dialogs";
import { template } from "../../ui/apps/templates";
import { type Result, runChecks } from "./check";
import { fileChecks } from "./files";
import { playChecks } from "./play";
import { reportOf, verdictOn } from "./report";

const ICONS = { passed: "done", failed: "warning", skipped: "lock" };

// These outlive the window, so that closing it neither stops the clearing up nor lets a second run start.
let results: Result[] = [];
let running = false;
let opened: SelfTestWindow | undefined;

async function copyReport(): Promise<void> {
  try {
    await game.clipboard.copyPlainText(reportOf(results));
    inform(localize("SelfTest.copied"));
  } catch {
    warn(localize("SelfTest.notCopied"));
  }
}

class SelfTestWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["fm-self-test"],
    window: { title: "FM.Menu.selfTest.name" },
    position: { width: 640 },
  };

  static override PARTS: Parts = { results: { template: template("self-test/results") } };

  protected override styles = styles;

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const rows = results.map((result) => ({
      ...result,
      icon: ICONS[result.outcome],
      word: localize(`SelfTest.Outcome.${result.outcome}`),
    }));
    const status = running ? localize("SelfTest.running") : verdictOn(results);
    return {
      ...(await super._prepareContext(options)),
      rows,
      running,
      status,
      report: running ? "" : reportOf(results),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element, () => ({ again: openSelfTest, copy: copyReport }));
  }
}

/** False if the window cannot be drawn, as it cannot when one of the shared templates is missing. */
async function show(force: boolean): Promise<boolean> {
  try {
    await (opened ??= new SelfTestWindow()).render({ force });
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
}

export async function openSelfTest(): Promise<void> {
  if (running) return void (await show(true));
  [running, results] = [true, []];
  const canShow = await show(true);
  try {
    await runChecks([...fileChecks(), ...playChecks()], (result) => {
      results.push(result);
      if (canShow) void show(false);
    });
  } finally {
    running = false;
  }
  if (!(await show(true))) await tell(localize("Menu.selfTest.name"), reportOf(results).split("\n"));
}
