import { formatValue } from "../../engine/display.ts";
import { valueToText } from "../../engine/fields/read-fields.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import type { Who } from "../actions/action.ts";
import { checkLang } from "../check-arguments.ts";
import { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import { applyChange, copyOf } from "../state.ts";
import { knownEntity, knownStage } from "../viewers/entities.ts";
import { Knowledge } from "../viewers/knowledge.ts";
import { readerOf } from "../views/overview.ts";
import { dateName } from "../views/time.ts";
import type { Handout, HandoutSection } from "./handout.ts";

const say = {
  sheet: t("Sheet", "Fiche"),
  thing: phrase("{name} ({kind})", "{name} ({kind})"),
  playedBy: phrase("Player: {player}", "Joueur : {player}"),
};

/** They are about the table, or the page says them otherwise. */
const UNPRINTED = ["player", "portrait", "openSheet", "hidden", "owner"];

/** What the character's player knows, or would if it had one. */
function knowledgeOf(scene: Scene, { name, player = "\0" }: OpenSheet): Knowledge {
  const state = copyOf(scene.state);
  applyChange(state, { op: "set", name, field: "player", from: null, to: player });
  return new Knowledge(new Reader(scene.kit, state), { player });
}

function sectionOf(stage: Reader, sheet: OpenSheet, lang: Lang): HandoutSection {
  const { fields: values, gauges, conditions } = knownEntity(stage, sheet, "own", lang);
  const kind = stage.kit.kind(sheet.kind);
  const gauged = kind.gauges?.flatMap(({ field, of }) =>
    gauges.some((one) => one.field === field) ? [field, of] : [],
  );
  const figures = Object.entries(kind.fields).flatMap(([name, { label, shape, fallback, traits }]) => {
    const value = values[name];
    const isBlank = value === undefined || value === false || valueToText(value) === "";
    const isLeftOut = traits.fleeting || UNPRINTED.includes(name) || gauged?.includes(name);
    if (isBlank || isLeftOut || (value === 0 && fallback === 0)) return [];
    return [[label[lang], formatValue(shape, value, lang)] as const];
  });
  const what = kind.title[lang].toLowerCase();
  return {
    heading: sheet.name.endsWith(`(${what})`) ? sheet.name : render(say.thing({ name: sheet.name, kind: what }), lang),
    lead: conditions.join(" · ") || undefined,
    facts: [...gauges.map(({ label, text }) => [label, text] as const), ...figures],
  };
}

/** A character's sheet, with those of all that it owns or drives: what lasts of them, and nothing secret. */
export function characterPage(scene: Scene, name: Who, lang: Lang = "en"): Handout {
  checkLang(lang);
  const real = readerOf(scene).named(name);
  const stage = knownStage(knowledgeOf(scene, real));
  const sheet = stage.named(real.id);
  const things = new Set([...stage.relatedTo(sheet, "pilot"), ...stage.relatedTo(sheet, "owner")]);
  const { game, calendar } = scene.kit.play;
  const lead = [game.title, real.player && say.playedBy({ player: real.player }), calendar && dateName(stage.clock)];
  return {
    lang,
    title: sheet.name,
    lead: lead.flatMap((part) => (part ? render(part, lang) : [])).join(" · "),
    sections: [
      { ...sectionOf(stage, sheet, lang), heading: say.sheet[lang] },
      ...Array.from(things, (thing) => sectionOf(stage, thing, lang)),
    ],
  };
}
