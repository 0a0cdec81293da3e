import { t } from "../../text/language.ts";
import { groupOf } from "../group.ts";
import { page, recap } from "./handout-commands.ts";
import { add, go, list, remove, rename } from "./scene-commands.ts";

export const campaign = groupOf(
  {
    name: "campaign",
    summary: t(
      "Keep many scenes in one file, with one calendar, ledger and log. Any scene's file is a campaign.",
      "Réunir des scènes dans un fichier, avec un seul calendrier, registre et journal. Tout fichier de scène est une campagne.",
    ),
    examples: [add, go, list].flatMap(({ examples }) => examples),
  },
  [
    { title: t("Scenes", "Scènes"), commands: [add, go, list, rename, remove] },
    { title: t("For the players", "Pour les joueurs"), commands: [page, recap] },
  ],
);
