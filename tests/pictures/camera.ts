// Every picture goes to .cache/pictures, in both themes. Those that the docs show are copied to docs/images.
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";

const pages = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const docs = pages.map((page) => readFileSync(page, "utf8")).join("\n");

export async function shoot(seat, name, subject = seat.page) {
  await seat.page.mouse.move(0, 0);
  await seat.notifications();
  const quiet = await seat.page.addStyleTag({ content: "#notifications, #tooltip { display: none }" });
  for (const theme of ["dark", "light"]) {
    const file = `${name}-${theme}.png`;
    await seat.setTheme(theme);
    await seat.page.evaluate(() => document.fonts.ready);
    await subject.screenshot({ path: `.cache/pictures/${file}` });
    if (!docs.includes(`images/${file}`)) continue;
    mkdirSync("docs/images", { recursive: true });
    copyFileSync(`.cache/pictures/${file}`, `docs/images/${file}`);
  }
  await quiet.evaluate((style) => style.remove());
}
