import type { Item } from "../../../engine/index.ts";
import { type Damage, dieByStrength, dieTimes } from "../formulas.ts";
import type { AmmoId } from "./ammo.ts";
import { type Span, span } from "./cells.ts";
import { named } from "./names.ts";
import type { DamageType, Weapon } from "./weapon.ts";

const byHand = (item: Item, type: DamageType, ranges: number[], damage: Damage, capacity?: Span): Weapon => ({
  ...item,
  damage,
  type,
  grip: "",
  ranges,
  capacity,
});

interface Heading {
  readonly id: string;
  readonly fr: string;
  readonly en: string;
  /** The heading with or without its parenthesis, by which its rows are found too. */
  readonly others?: readonly string[];
}

type Load = [id: string, fr: string, en: string, damage: Damage, capacity: Span, ammo?: AmmoId];

/** A firearm is named by its heading and its row. */
const firearms = (heading: Heading, ranges: number[], ...loads: Load[]): Weapon[] =>
  loads.map(([id, fr, en, damage, capacity, ammo]) => {
    const others = [
      ...(heading.others ?? []).map((other) => (other.includes("#") ? other.replace("#", en) : `${other} ${fr}`)),
      `${heading.fr} ${fr.replace("calibre ", "")}`,
    ];
    const item = named(`${heading.id}-${id}`, `${heading.fr} ${fr}`, heading.en.replace("#", en), ...others);
    return { ...item, damage, type: "bullet", grip: "", ranges, capacity, ammo };
  });

const SHOTGUN = {
  id: "shotgun",
  fr: "Fusil de chasse (calibre 12)",
  en: "12-gauge shotgun (#)",
  others: ["Fusil de chasse", "Shotgun (#)"],
};
const SNIPER = { id: "sniper-rifle", fr: "Fusil de sniper", en: "# sniper rifle" };

export const RANGED: readonly Weapon[] = [
  byHand(named("thrown-stone", "Pierre lancée", "Thrown stone"), "blunt", [3, 7, 10, 13, 20], dieByStrength(0, 0, 1)),
  byHand(named("thrown-knife", "Couteau lancé", "Thrown knife"), "slashing", [3, 5, 8, 10, 13], dieByStrength(4, -1)),
  byHand(named("short-bow", "Arc court", "Short bow"), "slashing", [5, 13, 40, 65, 100], dieByStrength(6), span(1)),
  byHand(
    named("longbow", "Arc long / Arc composite", "Longbow / Composite bow", "Arc long/composite"),
    "slashing",
    [10, 30, 50, 100, 200],
    dieByStrength(8),
    span(1),
  ),
  ...firearms(
    { id: "pistol", fr: "Pistolet", en: "# pistol" },
    [3, 10, 20, 60, 120],
    ["22", "calibre .22", ".22", dieTimes(4, 2), span(8, 10)],
    ["32", "calibre .32", ".32", dieTimes(6, 2), span(6, 9)],
    ["38", "calibre .38", ".38", dieTimes(6, 3), span(6, 8)],
    ["9mm", "calibre 9mm", "9mm", dieTimes(6, 4), span(10, 15)],
    ["10mm", "calibre 10mm", "10mm", dieTimes(6, 5), span(10, 15)],
    ["45", "calibre .45", ".45", dieTimes(8, 4), span(7, 10)],
  ),
  ...firearms(
    { id: "magnum", fr: "Pistolet à haute vélocité", en: "# high-velocity pistol" },
    [4, 15, 30, 90, 180],
    ["357", ".357 magnum", ".357 magnum", dieTimes(8, 4), span(6, 10)],
    ["44", ".44 magnum", ".44 magnum", dieTimes(6, 6), span(6, 10)],
  ),
  ...firearms(
    { id: "submachine-gun", fr: "Pistolet-mitrailleur", en: "# submachine gun" },
    [3, 30, 60, 200, 500],
    ["9mm", "calibre 9mm", "9mm", dieTimes(6, 4), span(20, 40)],
  ),
  ...firearms(
    { id: "civilian-rifle", fr: "Fusil civil", en: "# civilian rifle" },
    [10, 50, 150, 600, 2000],
    ["22", ".22 LR", ".22 LR", dieTimes(4, 4), span(1, 10)],
    ["556", "5.56 mm", "5.56 mm", dieTimes(8, 4), span(1, 30)],
    ["30-06", ".30-06", ".30-06", dieTimes(8, 6), span(1, 10)],
    ["762", "7.62 mm", "7.62 mm", dieTimes(8, 5), span(1, 30)],
  ),
  ...firearms(
    SHOTGUN,
    [10, 30, 50, 100, 200],
    ["birdshot", "Plomb fin", "birdshot", dieTimes(6, 5), span(1, 8), "shot"],
    ["buckshot", "Chevrotine", "buckshot", dieTimes(8, 6), span(1, 8), "shot"],
  ),
  ...firearms(SHOTGUN, [5, 50, 100, 200, 300], ["slug", "Balle", "slug", dieTimes(8, 5), span(1, 8), "slug"]),
  ...firearms(
    {
      id: "assault-rifle",
      fr: "Fusil d'assaut",
      en: "# assault rifle",
      others: ["Fusil d'assaut (totalement automatique)"],
    },
    [10, 50, 150, 600, 2000],
    ["556", "5.56 mm", "5.56 mm", dieTimes(8, 4), span(20, 30)],
    ["762", "7.62 mm", "7.62 mm", dieTimes(8, 5), span(20, 30)],
  ),
  ...firearms(SNIPER, [15, 75, 225, 900, 2000], ["762", "7.62 mm", "7.62 mm", dieTimes(8, 5), span(20)]),
  ...firearms(SNIPER, [15, 75, 250, 1200, 5000], ["50", "calibre .50", ".50", dieTimes(10, 6), span(10)]),
];
