import { readRulings } from "../../engine/request.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import type { SceneFile } from "../log.ts";
import { seedFor } from "../roads/actions.ts";
import { layRoad } from "../roads/laying.ts";
import { addTraffic } from "../roads/traffic.ts";
import { entityKey } from "../state.ts";
import { chooseDice } from "../turns/rollers.ts";
import { audienceOf, type Publicity } from "../writing/account.ts";
import type { Draft, Heading } from "../writing/draft.ts";
import { TOLD_TO_ALL } from "../writing/publicity.ts";
import type { Edit } from "./action.ts";
import { addSheets, forgetModel, keepModel } from "./copies.ts";
import { taskMeant } from "./due.ts";
import { importEntities, renameEntity } from "./entities.ts";
import { dismiss } from "./going-on.ts";
import { editGround } from "./ground.ts";
import { addHomebrew, keepingUp, removeHomebrew } from "./homebrew.ts";
import { overrideFields } from "./overrides.ts";
import { renameRow } from "./rename-row.ts";
import { moveTogether } from "./several.ts";
import { advanceTurn, passTime } from "./time.ts";

const titles = {
  import: phrase("Import of {count|# sheet|# sheets}", "Import de {count|# fiche|# fiches}"),
  remove: phrase("Removed: {name}", "Retrait : {name}"),
  rename: t("New name", "Changement de nom"),
  set: phrase("Override: {name}", "Correction : {name}"),
  settings: t("Scene settings", "Réglages de la scène"),
  rulings: t("Ruling", "Arbitrage"),
  homebrew: t("Homebrew rows", "Ajouts maison"),
};

/** Whoever sees a door sees it open or close. A player's move is told to whoever reads all their sheets: as a rule, them alone. */
function publicityOfEdit(draft: Draft, edit: Edit): Publicity | undefined {
  const { by } = draft;
  if (edit.type === "next" || edit.type === "wait") return TOLD_TO_ALL;
  if (edit.type === "door" && (edit.to === "open" || edit.to === "close"))
    return { tellings: [{ audience: audienceOf([draft.named(edit.name).id]), says: "title" }] };
  if (by === "master" || edit.type !== "move") return undefined;
  const theirs = draft.played.filter(({ player = "" }) => entityKey(player) === entityKey(by.player));
  const audience = audienceOf(
    [draft.named(edit.name).id],
    theirs.map(({ id }) => id),
  );
  return { tellings: [{ audience, says: "title" }] };
}

/** Makes a change that rolls no dice, and gives the heading of its entry. Players hear of time going by. */
export function applyEdit(draft: Draft, edit: Edit, file: SceneFile, turnPage: (title: Wording) => void): Heading {
  const isOverride = ["add", "import", "set", "set-many"].includes(edit.type);
  return {
    title: titleOnceDone(draft, edit, file, turnPage),
    isOverride,
    ...publicityOfEdit(draft, edit),
  };
}

function titleOnceDone(draft: Draft, edit: Edit, file: SceneFile, turnPage: (title: Wording) => void): Wording {
  switch (edit.type) {
    case "add":
      return addSheets(draft, edit);
    case "keep-model":
      return keepModel(draft, edit.name, edit.as);
    case "remove-model":
      return forgetModel(draft, edit.name);
    case "import":
      importEntities(draft, edit.entities, edit.replace ?? false);
      return titles.import({ count: edit.entities.length });
    case "remove": {
      const sheet = draft.named(edit.name);
      draft.remove(sheet);
      return titles.remove({ name: sheet.name });
    }
    case "rename":
      renameEntity(draft, edit.name, edit.to);
      return titles.rename;
    case "set":
      return titles.set({ name: overrideFields(draft, edit, file).name });
    case "move":
      return moveTogether(draft, edit);
    case "road":
      return layRoad(draft, edit, seedFor(edit, file, draft));
    case "traffic":
      return addTraffic(draft, edit, seedFor(edit, file, draft));
    case "settings":
      draft.configure(draft.kit.play.settings ?? {}, edit.settings);
      return titles.settings;
    case "rulings":
      keepingUp(draft, () => {
        for (const [id, to] of Object.entries(readRulings(draft.kit.rulebook, edit.rulings)))
          draft.change({ op: "ruling", id, to });
      });
      return titles.rulings;
    case "homebrew":
      addHomebrew(draft, edit.table, edit.rows, edit.replace ?? false);
      return titles.homebrew;
    case "rename-homebrew":
      renameRow(draft, edit);
      return titles.homebrew;
    case "remove-homebrew":
      removeHomebrew(draft, edit.table, edit.name);
      return titles.homebrew;
    case "dismiss":
      return dismiss(draft, edit.which === "all" ? undefined : taskMeant(draft, edit));
    case "dice":
      return chooseDice(draft, edit);
    case "next":
      return advanceTurn(draft);
    case "wait":
      return passTime(draft, { days: edit.days, hours: edit.hours });
    default:
      return editGround(draft, edit, turnPage);
  }
}
