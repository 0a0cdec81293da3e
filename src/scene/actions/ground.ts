import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Draft } from "../writing/draft.ts";
import type { GroundEdit, PlaceMap } from "./action.ts";
import { builder, cut, draw } from "./drawing.ts";
import { linkReferences } from "./links.ts";
import { writeGiven } from "./overrides.ts";
import { erase, movePoint, split } from "./reshaping.ts";
import { wallNamed } from "./wall-sheets.ts";

const titles = {
  draw: phrase("Drawn: {name}", "Tracé : {name}"),
  movePoint: t("A wall's point moved", "Point de mur déplacé"),
  split: phrase("Split: {name}", "Mur coupé en deux : {name}"),
  erase: t("Erased from the map", "Effacé de la carte"),
  setMany: phrase("Override of {count|# sheet|# sheets}", "Correction de {count|# fiche|# fiches}"),
  backdrop: t("Picture under the map", "Image de fond"),
  map: t("Import of a map", "Import d'une carte"),
  open: phrase("Opened: {name}", "Ouverture : {name}"),
  close: phrase("Closed: {name}", "Fermeture : {name}"),
  lock: phrase("Locked: {name}", "Verrouillage : {name}"),
  unlock: phrase("Unlocked: {name}", "Déverrouillage : {name}"),
};

const say = {
  locked: phrase("{name} is locked: unlock it first.", "Il faut d'abord déverrouiller {name}."),
  noDoor: phrase("{name} is neither a door nor a window.", "{name} n'est ni une porte ni une fenêtre."),
};

const DOOR_STATES = {
  open: { open: true },
  close: { open: undefined },
  lock: { open: undefined, locked: true },
  unlock: { locked: undefined },
};

function workDoor(draft: Draft, { name, to }: GroundEdit & { type: "door" }): Wording {
  const sheet = wallNamed(draft, name);
  const refuse = (reason: typeof say.locked) => new Refusal("not-allowed", reason({ name: quote(sheet.name) }));
  if (draft.walls.byId().get(sheet.id)?.fixture === "wall") throw refuse(say.noDoor);
  if (to === "open" && sheet.locked) throw refuse(say.locked);
  draft.set(sheet, DOOR_STATES[to]);
  return titles[to]({ name: sheet.name });
}

/** One entry of a file holds only so many values. */
const SHEETS_AN_ENTRY = 2000;

function placeMap(draft: Draft, map: PlaceMap, turnPage: (title: Wording) => void): void {
  const { backdrop, walls = [], doors = [], furniture = [], fields, lang } = map;
  if (backdrop) draft.change({ op: "backdrop", to: backdrop });
  const lots = [
    { shape: "wall", given: fields, items: walls.map((points) => ({ points, open: false })) },
    { shape: "door", given: {}, items: doors },
    { shape: "furniture", given: {}, items: furniture.map((points) => ({ points, open: false })) },
  ] as const;
  let count = 0;
  for (const { shape, given, items } of lots.filter(({ items }) => items.length > 0)) {
    const build = builder(draft, shape, lang, given);
    for (const { points, open } of items) {
      if (count > 0 && count % SHEETS_AN_ENTRY === 0) turnPage(titles.map);
      build(points, open ? { open } : {});
      count++;
    }
  }
}

/** Changes walls or the picture, and gives its entry's title. `turnPage` ends an entry and begins the next. */
export function editGround(draft: Draft, edit: GroundEdit, turnPage: (title: Wording) => void): Wording {
  switch (edit.type) {
    case "draw":
      return titles.draw({ name: draw(draft, edit).name });
    case "cut":
      return titles.draw({ name: cut(draft, edit).name });
    case "move-point":
      movePoint(draft, edit.from, edit.to, edit.names);
      return titles.movePoint;
    case "split":
      return titles.split({ name: split(draft, edit.name, edit.at).name });
    case "erase":
      erase(draft, edit.names, edit.at);
      return titles.erase;
    case "set-many": {
      const [title, written] = [titles.setMany({ count: edit.names.length }), Object.keys(edit.fields)];
      edit.names.forEach((name, index) => {
        if (index > 0 && index % SHEETS_AN_ENTRY === 0) turnPage(title);
        linkReferences(draft, writeGiven(draft, draft.named(name), edit.fields, { overrides: written }), written);
      });
      return title;
    }
    case "door":
      return workDoor(draft, edit);
    case "backdrop":
      draft.change({ op: "backdrop", to: edit.backdrop });
      return titles.backdrop;
    case "map":
      placeMap(draft, edit, turnPage);
      return titles.map;
  }
}
