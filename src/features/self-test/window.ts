import styles from "../../../styles/lazy/self-test.scss?inline";
import { localize } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { singleClick } from "../../ui/apps/actions";
import type { Parts, RenderContext, RenderOptions, WindowOptions } from "../../ui/apps/application-types";
import { SystemWindow } from "../../ui/apps/applications";
import { tell } from "../../ui/apps/dialogs";
import { template } from "../../ui/apps/templates";
import { type Result, runChecks } from "./check";
import { fileChecks } from "./files";
import { playChecks } from "./play";
import { reportOf, verdictOn } from "./report";

const ICONS = { passed: "done", failed: "warning", skipped: "lock" };

interface SelfTestContext extends RenderContext {
  rows: (Result & { icon: string; word: string })[];
  running: boolean;
  status: string;
  report: string;
}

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
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["fm-self-test"],
    window: { title: "FM.Menu.selfTest.name" },
    position: { width: 640 },
    actions: { again: singleClick(openSelfTest), copy: singleClick(copyReport) },
  };

  static override PARTS: Parts = { results: { template: template("self-test/results") } };

  protected override styles = styles;

  protected override async _prepareContext(options: RenderOptions): Promise<SelfTestContext> {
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
}

/** Returns false if the window cannot be rendered, for example because a partial is missing. */
async function show(force: boolean): Promise<boolean> {
  try {
    opened ??= new SelfTestWindow();
    await opened.render({ force });
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
}

export async function openSelfTest(): Promise<void> {
  if (running) {
    await show(true);
    return;
  }
  running = true;
  results = [];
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
