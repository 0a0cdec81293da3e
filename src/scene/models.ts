import { essentialsOf } from "../engine/play/kind.ts";
import { type Text, t, verbatim } from "../text/language.ts";
import { nearest } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { Who } from "./actions/action.ts";
import type { ModelSheet } from "./log.ts";
import type { Reader } from "./reader.ts";
import { type OpenSheet, valuesOn } from "./sheet.ts";
import { maximumsOf } from "./sheets/export.ts";
import { entityKey } from "./state.ts";
import { followsOn } from "./writing/following.ts";
import { same } from "./writing/values.ts";

const say = {
  label: t("Model", "Modèle"),
  unknown: phrase(
    "no model and nothing in the scene is called {given}; the nearest is “{nearest}”.",
    "aucun modèle ni rien dans la scène ne s'appelle {given} ; le plus proche est « {nearest} ».",
  ),
};

export interface Model extends ModelSheet {
  /** What `from` takes to mean this one and no other. */
  readonly id: string;
  readonly title: Text;
  /** By the game master. The others come with the game. */
  readonly isKept: boolean;
}

/** Those that were kept, then the game's ready-made ones. */
export function modelsOf({ state, kit: { play } }: Reader): Model[] {
  const kept = state.models.map(({ name, ...sheet }) => ({ ...sheet, id: name, title: verbatim(name), isKept: true }));
  const ready = (play.models ?? []).map((model) => ({ ...model, id: `${play.game.id}.${model.id}`, isKept: false }));
  return [...kept, ...ready];
}

/** What another of the same would have: it goes the same way, with no place, player or driver, and no cards. */
export function copyOfSheet(stage: Reader, sheet: OpenSheet): ModelSheet {
  const kind = stage.kit.kind(sheet.kind);
  const follows = followsOn(stage, sheet);
  const kept = ["heading", ...essentialsOf(kind)];
  const drawn = kind.wall ? ["points", "holes", ...(kind.wall.spots ?? [])] : [];
  const left = ["player", ...drawn, stage.kit.link(kind.id, "pilot")?.field];
  const isCopied = ([name]: [string, unknown]) =>
    !left.includes(name) && !follows[name] && (kept.includes(name) || !kind.fields[name]?.traits.fleeting);
  const values = Object.entries({ ...valuesOn(sheet), ...maximumsOf(stage, sheet) });
  return { kind: kind.id, fields: Object.fromEntries(values.filter(isCopied)) };
}

/** A model outlives the scene, so it names nobody. */
export function modelOfSheet(stage: Reader, sheet: OpenSheet): ModelSheet {
  const { kind, fields } = copyOfSheet(stage, sheet);
  const left = ["heading", "hidden", ...stage.kit.links(kind).map(({ field }) => field)];
  const declared = stage.kit.kind(kind).fields;
  const kept = Object.entries(fields).filter(
    ([name, value]) => !left.includes(name) && !same(value, declared[name]?.fallback),
  );
  return { kind, fields: Object.fromEntries(kept) };
}

const namesOf = ({ id, title, isKept }: Model) => (isKept ? [id] : [title.en, title.fr, id, id.replace(/^.*?\./, "")]);

/** A name means a kept model, or else an entity, or else a ready-made model. A number is an entity's id. */
export function sheetFrom(stage: Reader, from: Who): ModelSheet {
  if (typeof from === "number") return copyOfSheet(stage, stage.named(from, "from"));
  const [models, entity] = [modelsOf(stage), stage.lookUp(from)];
  const model = models.find((one) => namesOf(one).some((name) => entityKey(name) === entityKey(from)));
  if (entity && !model?.isKept) return copyOfSheet(stage, entity);
  if (model) return model;
  const names = [...models.flatMap(namesOf), ...stage.sheets.map(({ name }) => name)];
  const reason = say.unknown({ given: quote(from), nearest: nearest(from, names) });
  throw new Refusal("bad-input", reason, { field: "from", label: say.label });
}
