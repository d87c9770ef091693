// Prints from a frame of its own, which has none of Foundry's styles and which no pop-up blocker can stop.
import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { systemPath } from "../../data/system";
import { localize } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { withHouseRules } from "../../platform/world/table";
import { renderTemplate } from "../../ui/apps/templates";
import { fitToPage } from "./fit";
import { heroView } from "./hero-view";
import { rulesCardView } from "./rules-card";
import styles from "../../../styles/print.scss?inline";

/** A portrait on a server that does not answer must not hold up the page. */
const LOAD_TIMEOUT_MS = 5000;

/** Kept until the next print, since some browsers are still reading it after `print` returns. */
let frame: HTMLIFrameElement | undefined;

async function openPrintFrame(title: string): Promise<Window> {
  frame?.remove();
  const iframe = Object.assign(document.createElement("iframe"), {
    title,
    className: "fm-print-frame",
    tabIndex: -1,
  });
  frame = iframe;
  iframe.setAttribute("aria-hidden", "true");
  // Off the screen rather than undisplayed, so that it is laid out and can be measured.
  iframe.style.cssText = "position: fixed; top: 0; left: -300mm; width: 210mm; height: 297mm; border: 0";
  iframe.srcdoc = '<!doctype html><meta charset="utf-8">';
  await new Promise((resolve) => {
    iframe.addEventListener("load", resolve, { once: true });
    document.body.append(iframe);
  });
  if (!iframe.contentWindow) throw new Error("The frame for printing did not open.");
  return iframe.contentWindow;
}

/** False if it fails or takes too long. */
function loadsInTime(loading: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    loading.then(
      () => resolve(true),
      () => resolve(false),
    );
    setTimeout(() => resolve(false), LOAD_TIMEOUT_MS);
  });
}

async function fillPage(page: Document, hero: HeroData): Promise<void> {
  const { name, img } = hero.parent;
  const addressOf = (path: string): string => new URL(path, document.baseURI).href;
  const portrait = img && URL.canParse(img, document.baseURI) && addressOf(img);
  page.documentElement.lang = game.i18n.lang;
  // Browsers offer the title as the name of a PDF.
  page.title = name;
  page.head.append(
    // The styles name their fonts from the system's folder.
    Object.assign(page.createElement("base"), { href: addressOf(systemPath("")) }),
    Object.assign(page.createElement("style"), { textContent: styles }),
  );
  const character = withHouseRules(hero.toCharacter());
  page.body.innerHTML = await renderTemplate("print/page", {
    ...(await heroView(hero, character)),
    ...rulesCardView(character),
    portrait,
  });
  const fonts = [...page.fonts].map((font) => loadsInTime(font.load()));
  const pictures = [...page.images].map(async (image) => {
    if (!(await loadsInTime(image.decode()))) image.remove();
  });
  await Promise.all([...fonts, ...pictures]);
}

let busy = false;

export async function printHero(actor: Actor): Promise<void> {
  const hero = modelOf(actor, HeroData);
  if (!hero || busy) return;
  busy = true;
  try {
    const page = await openPrintFrame(localize("Tool.print"));
    await fillPage(page.document, hero);
    const heroElement = page.document.querySelector<HTMLElement>(".hero");
    if (heroElement && fitToPage(heroElement)) inform(localize("Print.shortened"));
    page.print();
  } catch (error) {
    console.error(error);
    warn(localize("Print.failed"));
  } finally {
    busy = false;
  }
}
