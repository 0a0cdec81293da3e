import { describe, expect, it } from "vitest";
import { deadlands } from "../../src/games/deadlands/index.ts";
import { run } from "../../src/index.ts";
import { render } from "../../src/text/phrase.ts";

// A row a line, its cells in French, from the text and, for the last three, from the core rules and our own scale.
const CELLS = {
  labs: [
    "Aucun|Une carte perdue au hasard|Nulle|0",
    "Équipement standard||Grand sac de voyage|100",
    "Petit labo|+3 au jet de plans|Petit chariot|500",
    "Grand labo|+5 au jet de plans|Étable|2 000",
  ],
  ingredients: [
    "2 à 7|courant|0,05|0,05|sel, alcool",
    "8 à dame|peu courant|1|1|laudanum, nitrate d’argent, cyanure",
    "roi, as|rare|10|10|or, argent, roche fantôme, cinabre",
    "joker|exotique|100|1 000|fluide crânien de zombi, cœur d’une victime de la roche fantôme",
  ],
  suits: ["pique|4", "cœur|3", "carreau|2", "trèfle|1"],
  repairs: ["1–25|-6|10 min|1", "26–50|-4|1 h|5", "51–75|-2|2 h|10", "76–100|0|1 jour|20"],
  fuels: ["roche fantôme raffinée|1", "roche fantôme non raffinée|2", "charbon|50", "bois|100"],
  reloading: ["fût|4", "culasse|2"],
  outlets: [
    "Salt Lake City|sauf sur un 2 ou un joker",
    "Denver|seulement sur un as",
    "Dodge City|seulement sur un as",
    "Virginia City|seulement sur un as",
  ],
  orders: ["Salt Lake City|19", "Autre point de vente|18", "Courrier|17", "Télégramme|15"],
  "order-mishaps": [
    "casse mineure|2d6 jours de retard",
    "casse majeure|un autre article, un peu plus cher",
    "catastrophe|un autre article, bien moins cher",
  ],
  quality: [
    "2|fiabilité moins la valeur de la couleur",
    "3 à roi|fiabilité normale",
    "as|fiabilité plus la valeur de la couleur",
    "joker|défaut de fabrication",
  ],
  carriers: [
    "Retrait à Salt Lake City|0",
    "Autre point de vente|",
    "Autre gare|",
    "Autocoptère|3",
    "Vole au vent|5",
    "Véhicule lui-même|2",
  ],
  malfunctions: ["2–5|casse majeure", "6–10|casse mineure", "11–12|catastrophe"],
  locations: ["1–4|jambes", "5–9|bas du tronc", "10|organes vitaux", "11–14|bras", "15–19|haut du tronc", "20|tête"],
  construction: [
    "paire de valets|5",
    "double paire|7",
    "brelan|9",
    "suite|11",
    "couleur|13",
    "full|15",
    "carré|17",
    "quinte flush|19",
    "quinte flush royale|21",
  ],
};

describe.each(deadlands.tables)("the table $name", ({ name, rows, columns, homebrew, note }) => {
  it("has the text's cells, or else is empty and names its page", () => {
    const cells = (row) => Object.values(columns).map(({ cell }) => render(cell(row) ?? "", "fr"));
    expect(rows.map((row) => cells(row).join("|").replace(/\s/g, " "))).toEqual(CELLS[name] ?? []);
    if (homebrew) expect(note.en).toMatch(/Smith & Robards, p\. \d+/);
  });
});

describe("a figure from a page that the text only points to", () => {
  it.each([
    ["formula", { trait: "3d8", minutes: 60 }, "needed", 27],
    ["formula", { trait: "3d8", needed: "jacks" }, "minutes", 27],
    ["brew", { trait: "3d8", minutes: 60 }, "tn", 27],
    ["speed", { trait: "3d8", pace: 40, wanted: 50, cruise: 20 }, "tn", 35],
    ["canister", { distance: 20 }, "trait", 45],
    ["wall", { damage: 20 }, "durability", 46],
    ["delivery", {}, "tn", 53],
    ["transport", { miles: 100 }, "threshold", 126],
  ])("is asked for by %s %j, as %s, with page %i", (rule, input, field, page) => {
    for (const lang of ["en", "fr"] as const) {
      const { error } = run({ rule: `deadlands.${rule}`, input, lang });
      expect(error).toMatchObject({ field, message: expect.stringMatching(`Smith & Robards.*p\\. ${page}`) });
    }
  });
});
