// Catches what the system sends to the printer, and prints it with Chromium.
import { expect } from "./driver";
import { button } from "./play";

const WORDS = "The night mail to Samarkand left without its pilot, who was busy winning the aeroplane back at cards. ";

/** Changes that make a hero far too much for a page. */
export const WORDY = {
  name: `Her Serene Highness ${"Wilhelmina Featherstonehaugh-".repeat(3)}Smythe`,
  system: { calling: WORDS.repeat(2), biography: `<p>${WORDS.repeat(12)}</p>`.repeat(8) },
};

export function lengthenKnacks(seat, uuid, times = 25) {
  return seat.page.evaluate(
    async ([uuid, text]) => {
      for (const item of fromUuidSync(uuid).items) await item.update({ "system.description": `<p>${text}</p>` });
    },
    [uuid, WORDS.repeat(times)],
  );
}

/** Presses the sheet's button, and gives the frame as it was when `print` was called on it. */
export async function printFrom(seat, sheet) {
  await seat.page.evaluate(() => {
    window.printed = undefined;
    const catchPrint = ({ target }) => {
      if (!target.contentWindow) return;
      target.contentWindow.print = () => {
        const paper = target.contentDocument;
        const ready =
          [...paper.fonts].every(({ status }) => status === "loaded") &&
          [...paper.images].every((image) => image.naturalWidth);
        window.printed = { ready, html: `<!doctype html>${paper.documentElement.outerHTML}` };
      };
      document.removeEventListener("load", catchPrint, true);
    };
    document.addEventListener("load", catchPrint, true);
  });
  await button(sheet, "Print this hero").click();
  const { ready, html } = await (await seat.page.waitForFunction(() => window.printed)).jsonValue();
  expect(ready, "fonts and pictures have loaded").toBe(true);
  return html;
}

/** The printed page in a tab of its own, on the same server. */
export async function onPaper(seat, html) {
  const page = await seat.page.context().newPage();
  const address = new URL("paper.html", seat.page.url()).href;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: html }));
  await page.goto(address);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return page;
}

export async function pageCount(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}
