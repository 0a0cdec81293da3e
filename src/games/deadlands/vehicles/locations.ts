import { bandOf, bands, baseGame, type Context, defineTable, facesOf, steps, t } from "../../../engine/index.ts";

export const LOCATIONS = {
  legs: t("legs", "jambes"),
  "lower-guts": t("lower guts", "bas du tronc"),
  gizzards: t("gizzards", "organes vitaux"),
  arms: t("arms", "bras"),
  "upper-guts": t("upper guts", "haut du tronc"),
  head: t("head", "tête"),
};
export type Location = keyof typeof LOCATIONS;

const ROWS = bands([
  { upTo: 4, id: "legs" },
  { upTo: 9, id: "lower-guts" },
  { upTo: 10, id: "gizzards" },
  { upTo: 14, id: "arms" },
  { upTo: 19, id: "upper-guts" },
  { upTo: 20, id: "head" },
]);

export const locationTable = defineTable({
  name: "locations",
  title: t("Hit locations", "Localisation des blessures"),
  basis: "base-game",
  rows: ROWS,
  columns: {
    d20: { label: t("d20", "d20"), cell: (row) => facesOf(ROWS, row) },
    location: { label: t("Location", "Localisation"), cell: ({ id }) => LOCATIONS[id] },
  },
  usedBy: () => ({ "deadlands.crash-occupant": {} }),
});

const say = steps("deadlands.locations", {
  located: baseGame("A d20 places each wound: {places:commas}.", "Un d20 localise chaque blessure : {places:commas}."),
});

const purpose = t("hit locations", "localisation des blessures");

export function locate(wounds: number, { chance, tell, cite }: Context): Location[] {
  const rows = chance.dice(wounds, 20, purpose).map((die) => bandOf(ROWS, die));
  for (const row of rows) cite(locationTable, row);
  if (wounds > 0) tell(say.located({ places: rows.map(({ id }) => LOCATIONS[id]) }));
  return rows.map(({ id }) => id);
}
