import { formatQuantity, formatValue } from "../../engine/display.ts";
import type { Fields } from "../../engine/fields/field.ts";
import { type RawValues, valueToText } from "../../engine/fields/read-fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { dateName, type EntityView, type Scene, type SceneView, turnName, viewScene, viewWalls } from "../../scenes.ts";
import { type Text, t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { paragraph } from "../help/command-help.ts";
import { columnsOrWider, definitions, grid, indented, innerWidth, section } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { chaseSection } from "./print-chase.ts";
import { dueSection } from "./print-due.ts";
import { orderSection, playerSection } from "./print-order.ts";
import { wallSection } from "./print-walls.ts";

const say = {
  gaps: t("Gaps", "Écarts"),
  aside: t("Not the current scene", "Ce n'est pas la scène en cours"),
  settings: t("Settings", "Réglages"),
  rulings: t("Rulings", "Arbitrages"),
  labelled: phrase("{label}: {value}", "{label} : {value}"),
  follows: phrase("{value} (automatic)", "{value} (automatique)"),
  overridden: phrase("{value} (overridden)", "{value} (valeur imposée)"),
  empty: t(
    "Nobody is here yet: see “fracas scene add” and “fracas scene import”.",
    "Il n'y a encore personne : voyez « fracas scene add » et « fracas scene import ».",
  ),
};

/** The values worth reading, in columns. A default that is 0, a no or nothing goes without saying. */
function figureLines(fields: Fields, values: RawValues, width: number, terminal: Terminal): string[] {
  const figures = Object.entries(fields).flatMap(([name, { label, shape, fallback }]) => {
    const value = values[name];
    if (value === undefined || value === false || valueToText(value) === "" || (value === 0 && fallback === 0))
      return [];
    return terminal.say(
      value === true ? label : say.labelled({ label, value: formatValue(shape, value, terminal.lang) }),
    );
  });
  return grid(figures, width);
}

type Shown = Pick<EntityView, "name" | "fields" | "conditions"> & Partial<Pick<EntityView, "gauges">>;

/** With the maximum of each gauge that isn't full, whether or not the sheet gives it. */
const withMaximums = ({ fields, gauges = [] }: Shown): RawValues => ({
  ...Object.fromEntries(gauges.flatMap(({ of, value, full }) => (value !== full ? [[of, full]] : []))),
  ...fields,
});

const nameLine = ({ name, conditions }: Shown, terminal: Terminal) =>
  [terminal.say(name, "cyan"), ...conditions.map((condition) => terminal.say(`[${condition}]`, "yellow"))].join(" ");

export function entityLines(entity: Shown, fields: Fields, terminal: Terminal): string[] {
  const width = innerWidth(terminal);
  return [
    ...wrap(nameLine(entity, terminal), width),
    ...indented(figureLines(fields, withMaximums(entity), width - 2, terminal)),
  ];
}

/** On a road, the chase says it better. */
export function gapSection({ gaps, chases }: Pick<SceneView, "gaps" | "chases">, terminal: Terminal): string[] {
  if (chases.length > 0) return chaseSection(chases, terminal);
  const rows = gaps.map(
    ({ from, to, distance }) =>
      [terminal.say(`${from} ↔ ${to}`), formatQuantity(distance, "m", terminal.lang)] as const,
  );
  return section(say.gaps, definitions(rows, innerWidth(terminal)), terminal);
}

export const settingSection = ({ settings }: Pick<SceneView, "settings">, play: Play, terminal: Terminal): string[] =>
  section(say.settings, figureLines(play.settings ?? {}, settings, innerWidth(terminal), terminal), terminal);

export const momentOf = (
  { round, phase, clock }: Pick<SceneView, "round" | "phase" | "clock">,
  play: Play,
): Wording[] => [turnName(play, round, phase), ...(play.calendar ? [dateName(clock)] : [])];

/** `opening` is an example's summary. It goes last, with what is due, where a long scene doesn't scroll it away. */
export function printScene(scene: Scene, path: string, terminal: Terminal, opening?: Text): void {
  const view = viewScene(scene, terminal.lang);
  if (terminal.json) {
    terminal.printJson(view);
    return;
  }
  const { play } = scene.kit;
  const moment = [
    ...(view.scene.current ? [] : [say.aside]),
    ...(view.title === play.game.title[terminal.lang] ? [] : [play.game.title]),
    ...momentOf(view, play),
  ];
  const walls = viewWalls(scene);
  const wallIds = new Set(walls.map(({ id }) => id));
  const kinds = play.kinds.map(({ id, title, fields }) => {
    const entities = view.entities.filter(({ kind, id: entity }) => kind === id && !wallIds.has(entity));
    return section(
      title,
      entities.flatMap((entity) => entityLines(entity, fields, terminal)),
      terminal,
    );
  });
  const rulings = Object.entries(view.rulings).map(([id, value]) => terminal.say(`${id}=${value}`));
  terminal.print(
    [
      terminal.say([...new Set([view.title, view.scene.title])].join(" — "), "bold"),
      ...paragraph(moment.map((one) => terminal.say(one)).join(" · "), terminal),
    ],
    ...(view.entities.length > 0 ? kinds : [paragraph(say.empty, terminal)]),
    wallSection(walls, terminal),
    settingSection(view, play, terminal),
    section(say.rulings, rulings, terminal),
    playerSection(view, terminal),
    orderSection(view, terminal),
    gapSection(view, terminal),
    opening ? paragraph(opening, terminal) : [],
    dueSection({ scene, blocked: [] }, path, terminal),
  );
}

const withOrigin = (value: string, follows: boolean | undefined) =>
  follows === undefined ? value : (follows ? say.follows : say.overridden)({ value });

/** One sheet in full, with the keys that `set` takes. */
export function printSheet(entity: EntityView, fields: Fields, terminal: Terminal): void {
  const values = withMaximums(entity);
  const rows = Object.entries(fields).map(([name, { label, shape }]) => [
    terminal.say(name, "dim"),
    terminal.say(label),
    terminal.say(withOrigin(formatValue(shape, values[name], terminal.lang), entity.follows[name])),
  ]);
  terminal.print([nameLine(entity, terminal), ...indented(columnsOrWider(rows, innerWidth(terminal)))]);
}
