import { defineGame, t } from "../../engine/index.ts";
import { attack } from "./attack.ts";
import { collision, collisionTable } from "./collision.ts";
import { damage, damageTable } from "./damage.ts";
import { drift } from "./drift.ts";

export const starship = defineGame({
  id: "starship",
  title: t("Starship Battles", "Starship Battles"),
  summary: t(
    "House rules for Star Wars Starship Battles: damage, drift and collisions.",
    "Règles maison pour Star Wars Starship Battles : dommages, dérive et collisions.",
  ),
  keywords: t("Star Wars, spaceship", "Star Wars, Guerre des étoiles, vaisseau spatial"),
  hue: 250,
  topics: [
    { title: t("Combat", "Combat"), rules: [attack, damage] },
    { title: t("Drift and collisions", "Dérive et collisions"), rules: [drift, collision] },
  ],
  tables: [damageTable, collisionTable],
});
