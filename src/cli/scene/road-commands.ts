import { formatQuantity } from "../../engine/display.ts";
import type { Fields } from "../../engine/fields/field.ts";
import { fieldsFromText } from "../../engine/fields/read-fields.ts";
import { road as roadKind } from "../../engine/play/road-sheets.ts";
import {
  type Action,
  chanceOf,
  chaseMoves,
  MOVE_NAMES,
  readerOf,
  STYLE_FIELDS,
  sheetFromText,
  sureResultOf,
  trafficFields,
  vehicleNamed,
  viewFor,
  viewScene,
} from "../../scenes.ts";
import { t } from "../../text/language.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { type Flags, JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import { paragraph } from "../help/command-help.ts";
import { DRAW_FLAGS } from "../rule/rule-flags.ts";
import { columnsOrWider, innerWidth, section } from "../terminal/layout.ts";
import { performing } from "./perform.ts";
import { chaseSection } from "./print-chase.ts";
import { VIEWER_FLAGS, viewerIn } from "./print-known.ts";
import { ACTION_FLAGS, FILE, NAME, PAIRS, pairsIn, storeOf } from "./shared.ts";

const say = {
  noChase: t(
    "No vehicle is on a road. See “fracas scene road”, then set a vehicle's lane and along.",
    "Aucun véhicule n'est sur une route. Voyez « fracas scene road », puis donnez à un véhicule sa voie et sa position.",
  ),
  noMoves: t("It has no move just now.", "Aucune manœuvre n'est possible en ce moment."),
};

const METRES = t("METRES", "MÈTRES");
const SEED: Flags = {
  seed: { value: "N", about: t("The same seed gives the same again.", "Une même graine redonne le même tirage.") },
};

/** Those of these fields that were given as flags. */
const flagged = (fields: Fields, args: Arguments) =>
  fieldsFromText(
    fields,
    Object.keys(fields).flatMap((name) => (args.has(name) ? [[name, args.get(name) ?? ""] as const] : [])),
  );

export const road: Command = {
  name: "scene road",
  summary: t("Draw, lay out, generate or lengthen a road.", "Tracer, composer, tirer au sort ou prolonger une route."),
  details: t(
    "Give one of --route, --style and --points. A road that is there goes on from its end. FIELD=VALUE is written on it, as in lanes=3 surface=wet barriers=both.",
    "Donnez --route, --style ou --points. Une route qui existe déjà se prolonge depuis sa fin. CHAMP=VALEUR s'y écrit, comme voies=3 surface=mouillée.",
  ),
  operands: [FILE, NAME, { ...PAIRS, optional: true }],
  flags: {
    route: {
      value: t("LIST", "LISTE"),
      about: t(
        "Such as “300, left 60, 200, ice 40, obstacle lane 2”.",
        "Comme « 300, gauche 60, 200, verglas 40, obstacle voie 2 ».",
      ),
    },
    style: { value: "motorway|town|mountain", about: t("Generate it.", "La tirer au sort.") },
    length: {
      value: METRES,
      about: t("Of a generated road; 3000 unless said.", "D'une route tirée au sort ; 3000 par défaut."),
    },
    points: {
      value: t("POINTS", "POINTS"),
      about: t("Its corners, as “0 0; 300 0; 400 80”.", "Ses points, comme « 0 0 ; 300 0 ; 400 80 »."),
    },
    ...SEED,
    ...ACTION_FLAGS,
  },
  examples: [],
  run: (args, terminal) =>
    performing(([name = "", ...pairs]) => {
      const shape = flagged({ ...STYLE_FIELDS, points: roadKind.fields.points }, args);
      const fields = sheetFromText(roadKind.fields, pairsIn(pairs));
      return { type: "road", name, route: args.get("route"), ...shape, fields, lang: terminal.lang };
    })(args, terminal),
};

export const traffic: Command = {
  name: "scene traffic",
  summary: t("Add a stream of traffic to a road.", "Ajouter un flot de circulation sur une route."),
  details: t("FIELD=VALUE is written on each vehicle.", "CHAMP=VALEUR s'écrit sur chaque véhicule."),
  operands: [FILE, { ...PAIRS, optional: true }],
  flags: {
    count: { value: "N", about: t("How many; 6 unless said.", "Combien ; 6 par défaut.") },
    road: {
      value: PLACEHOLDERS.name,
      about: t("Which road, if there are several.", "Quelle route, s'il y en a plusieurs."),
    },
    speed: { value: "N", about: t("Their speed, or pace.", "Leur vitesse, ou leur allure.") },
    spacing: {
      value: METRES,
      about: t("Between two, on average; 60 unless said.", "L'écart moyen entre deux véhicules ; 60 par défaut."),
    },
    along: {
      value: METRES,
      about: t(
        "Where the first is; ahead of the chase unless said.",
        "La position du premier ; devant la poursuite par défaut.",
      ),
    },
    lane: { value: "N", about: t("One lane for them all.", "Une même voie pour tous.") },
    ...SEED,
    ...ACTION_FLAGS,
  },
  examples: [],
  run: (args, terminal) =>
    performing((pairs, _, { kit }): Action => {
      const stream = flagged(trafficFields(kit), args);
      const fields = sheetFromText(kit.play.motion?.vehicle.fields ?? {}, pairsIn(pairs));
      return { type: "traffic", road: args.get("road"), ...stream, fields, lang: terminal.lang };
    })(args, terminal),
};

export const drive: Command = {
  name: "scene drive",
  summary: t("Make a move of the chase, or steer.", "Faire une manœuvre de poursuite, ou braquer."),
  details: t(
    "A move is accelerate, brake, left, right, overtake, ram, rejoin, or a turn such as “30° left”. With none, it lists the vehicle's moves and their odds.",
    "Les manœuvres : accélérer, freiner, gauche, droite, dépasser, percuter, regagner, ou un virage comme « 30° à gauche ». Sans manœuvre, la commande liste celles du véhicule et leurs chances.",
  ),
  operands: [FILE, NAME, { name: t("MOVE", "MANŒUVRE"), many: true, optional: true }],
  flags: { ...DRAW_FLAGS, ...ACTION_FLAGS },
  examples: [],
  async run(args, terminal) {
    const [, name = "", ...words] = args.operands;
    if (words.length > 0) return performing(() => ({ type: "drive", name, move: words.join(" ") }))(args, terminal);
    const stage = readerOf(await storeOf(args).read());
    const vehicle = vehicleNamed(stage, name);
    const moves = chaseMoves(stage, vehicle).map(({ move, call }) => ({
      move,
      ...call,
      chance: chanceOf(stage, call),
    }));
    if (terminal.json) return terminal.printJson(moves);
    const rows = moves.map(({ move, chance, ...call }) => [
      terminal.say(move, "dim"),
      terminal.say([MOVE_NAMES[move][terminal.lang], call.target].filter(Boolean).join(" → ")),
      chance === undefined
        ? (sureResultOf(stage, call, terminal.lang) ?? "")
        : formatQuantity(Math.round(100 * chance), "percent", terminal.lang),
    ]);
    const lines = rows.length > 0 ? columnsOrWider(rows, innerWidth(terminal)) : [terminal.say(say.noMoves)];
    terminal.print(section(vehicle.name, lines, terminal));
  },
};

export const chase: Command = {
  name: "scene chase",
  summary: t(
    "Show the chase: lanes, order, gaps and what is to come.",
    "Afficher la poursuite : voies, ordre, écarts et dangers à venir.",
  ),
  operands: [FILE],
  flags: { ...VIEWER_FLAGS, ...JSON_FLAG },
  examples: [],
  async run(args, terminal) {
    const scene = await storeOf(args).read();
    const viewer = viewerIn(args, scene, terminal);
    const view = viewer ? viewFor(scene, viewer) : viewScene(scene);
    if (terminal.json) terminal.printJson(view.chases);
    else
      terminal.print(view.chases.length > 0 ? chaseSection(view.chases, terminal) : paragraph(say.noChase, terminal));
  },
};
