// The portraits on offer to a new character.
import { PICTURES } from "../../analysis/outline/pictures";
import { systemPath, tokenImageOf } from "../../data/system";
import { localize } from "../../platform/foundry/localize";
import { KINDS } from "../../rules/model/character";

const PORTRAITS = PICTURES.portraits;

export interface PortraitView {
  img: string;
  label: string;
  selected: boolean;
}

/** For the `fm-portraits` partial. `own` is the picture that the character has now, which stays on offer. */
export function portraitViews(chosen: string, own = "", others: Omit<PortraitView, "selected">[] = []): PortraitView[] {
  const faces = PORTRAITS.map((name) => ({
    img: systemPath(`assets/portraits/${name}.svg`),
    label: localize(`Portrait.${name}`),
  }));
  const offered = [...faces, ...others];
  const isOffered = !own || offered.some(({ img }) => img === own);
  const all = isOffered ? offered : [{ img: own, label: localize("Portrait.own") }, ...offered];
  return all.map((portrait) => ({ ...portrait, selected: portrait.img === chosen }));
}

/** The changes that give an actor this picture. One of this system's portraits brings its token with it. */
export function portraitChanges(img: string): { img: string; prototypeToken?: { texture: { src: string } } } {
  return tokenImageOf(img) === img ? { img } : { img, prototypeToken: { texture: { src: tokenImageOf(img) } } };
}

export function isSilhouette(img: string): boolean {
  return KINDS.some((kind) => img === systemPath(`assets/portraits/${kind}.svg`));
}
