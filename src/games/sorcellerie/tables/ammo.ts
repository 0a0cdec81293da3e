import { defineTable, t } from "../../../engine/index.ts";

export const AMMO_NAMES = {
  standard: t("standard bullet", "balle ordinaire"),
  hollow: t("hollow point", "pointe creuse"),
  piercing: t("armour-piercing bullet", "balle perforante"),
  shot: t("shot", "plombs"),
  slug: t("slug", "balle de chasse"),
};

export type AmmoId = keyof typeof AMMO_NAMES;

/** The factors on modern armour, on ancient armour and on what gets through. */
export interface Ammo {
  readonly id: AmmoId;
  readonly armour: number;
  readonly ancient: number;
  readonly wound: number;
}

export const AMMO: Readonly<Record<AmmoId, Ammo>> = {
  standard: { id: "standard", armour: 1, ancient: 1 / 2, wound: 2 },
  hollow: { id: "hollow", armour: 2, ancient: 1 / 2, wound: 3 },
  piercing: { id: "piercing", armour: 1 / 2, ancient: 1 / 3, wound: 1 },
  shot: { id: "shot", armour: 2, ancient: 1 / 2, wound: 1 },
  slug: { id: "slug", armour: 1, ancient: 1 / 2, wound: 2 },
};

export const writeFactor = (factor: number): string => (factor < 1 ? `÷ ${Math.round(1 / factor)}` : `× ${factor}`);

export const ammoTable = defineTable<Ammo>({
  name: "ammo",
  title: t("Ammunition", "Munitions"),
  basis: "base-game",
  note: t(
    "The text gives the standard bullet, the hollow point against armour, and ancient armour against bullets. Ancient armour against shot is our reading. The rest is from the base game.",
    "Le texte donne la balle ordinaire, la pointe creuse face à l'armure et l'armure ancienne face aux balles. L'armure ancienne face aux plombs est notre interprétation. Le reste vient du jeu de base.",
  ),
  rows: Object.values(AMMO),
  columns: {
    name: { label: t("Ammunition", "Munition"), cell: ({ id }) => AMMO_NAMES[id] },
    armour: { label: t("Armour", "Armure"), cell: ({ armour }) => writeFactor(armour) },
    ancient: { label: t("Ancient armour", "Armure ancienne"), cell: ({ ancient }) => writeFactor(ancient) },
    wound: { label: t("Wound", "Blessure"), cell: ({ wound }) => writeFactor(wound) },
  },
  usedBy: ({ id }) => ({ "sorcellerie.attack": { ammo: id }, "sorcellerie.hit": { ammo: id } }),
});
