import { readFileSync } from "node:fs";
import { join } from "node:path";
import { homebrewColumns, homebrewTables } from "../../src/engine/homebrew.ts";
import { defaultOf } from "../../src/engine/ruling.ts";
import { rulebook } from "../../src/games/index.ts";
import { PLAYS } from "../../src/games/plays.ts";
import { catalog, run } from "../../src/index.ts";
import { json, output, scratchFolder } from "../cli/fracas.ts";
import { sampleLines } from "./json-keys.ts";
import { hostLines } from "./promised-host.ts";

function shapeOf(shape) {
  if (shape.kind === "list") return `list of ${shapeOf(shape.of.shape ?? shape.of)}`;
  if (shape.kind === "item") return `item of ${shape.table.name}`;
  if (shape.kind !== "number") return shape.kind;
  const limits = shape.max === undefined ? "" : ` ${shape.min}..${shape.max}`;
  return `${shape.integer ? "integer" : "number"}${limits}${shape.unit ? ` ${shape.unit}` : ""}`;
}

// Each word has its own line, so that adding one changes no promise.
const wordsOf = (owner, shape) =>
  Object.keys((shape.of?.shape ?? shape.of ?? shape).values ?? {}).map((word) => `${owner} = ${word}`);

const fieldLines = (owner, fields) =>
  Object.entries(fields).flatMap(([name, { shape, presence, fallback }]) => [
    `${owner} ${name}: ${shapeOf(shape)}, ${presence === "defaulted" ? `default ${JSON.stringify(fallback)}` : presence}`,
    ...wordsOf(`${owner} ${name}`, shape),
  ]);

const ruleLines = ({ id, input, outcome }) => [
  ...fieldLines(`input ${id}`, input),
  ...Object.entries(outcome).flatMap(([name, { shape, traits }]) => [
    `outcome ${id} ${name}: ${shapeOf(shape)}${traits.nullable ? " or null" : ""}`,
    ...wordsOf(`outcome ${id} ${name}`, shape),
  ]),
];

const gameLines = (game) => [
  ...game.tables.flatMap(({ name, columns, rows }) => [
    ...Object.keys(columns).map((column) => `column ${game.id} ${name} ${column}`),
    ...rows.map(({ id }) => `row ${game.id} ${name} ${id}`),
  ]),
  ...homebrewTables(game).flatMap((table) => fieldLines(`homebrew ${game.id} ${table.name}`, homebrewColumns(table))),
];

const playLines = ({ game, kinds, bindings, settings = {}, phases = {}, example }) => [
  `example ${game.id} ${example.id}`,
  ...Object.keys(phases).map((phase) => `phase ${game.id} ${phase}`),
  ...fieldLines(`setting ${game.id}`, settings),
  ...kinds.flatMap(({ id, fields }) => fieldLines(`sheet ${game.id} ${id}`, fields)),
  ...bindings.flatMap(({ rule, options = {} }) => [...ruleLines(rule), ...fieldLines(`option ${rule.id}`, options)]),
];

/** Values and types alike, from the built declarations. */
function exportLines(entry, file) {
  const declarations = readFileSync(file, "utf8");
  const listed = [...declarations.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, names]) => names.split(","));
  const declared = [...declarations.matchAll(/^export (?:declare )?(?:function|const|class|interface|type) (\w+)/gm)];
  const names = [...listed, ...declared.map(([, name]) => name)].map((name) => name.trim().split(" ").at(-1));
  return names.filter(Boolean).map((name) => `export ${entry} ${name}`);
}

const commandsIn = (help) =>
  [...help.split(/^(?:Games|Flags|Examples)$/m)[0].matchAll(/^ {2}((?:scene |campaign )?[a-z]+)\b/gm)].map(
    ([, name]) => name,
  );

function flagLines() {
  const commands = [
    ...commandsIn(output("--help")),
    ...["scene", "campaign"].flatMap((group) => commandsIn(output(`${group} --help`))),
  ];
  return ["dice roll", ...commands].flatMap((command) => [
    `command ${command}`,
    ...[...output(`${command} --help`).matchAll(/^ {2}--(?:\[no-])?([a-z-]+)/gm)].map(
      ([, flag]) => `flag ${command} --${flag}`,
    ),
  ]);
}

function jsonLines() {
  const hand = { rule: "deadlands.blueprint", input: { trait: "3d8", needed: "pair", lab: "small" } };
  const roll = { rule: "dice.roll", input: { expression: "1d6" } };
  const [chase, workshop] = ["avenir", "deadlands"].map((game) => {
    const file = join(scratchFolder(), "scene.json");
    output(["scene", "new", file, "--example", game, "--seed", "1"]);
    return file;
  });
  const samples = {
    response: [
      run({ ...hand, seed: 4 }),
      run({ rule: "starship.collision", input: { classA: 4, classB: 4 }, dice: [15] }),
      run({ rule: "starship.collision", input: { classA: 1, classB: 4 }, dice: [15] }),
    ],
    odds: run({ ...roll, odds: ["total"], simulate: 10 }),
    refusal: [run({ ...roll, dice: [] }), run({ ...hand, dice: [5, 5, 5] }), run({ ...roll, dice: [7] })],
    catalog: catalog(),
    rulings: json("rulings"),
    table: json("table starship damage"),
    "scene-do": json(["scene", "do", chase, "loss-of-control", "--speed", "200", "--spaces", "60"]),
    "scene-show": json(["scene", "show", chase]),
    "scene-ledger": json(["scene", "ledger", workshop]),
    "campaign-list": json(["campaign", "list", workshop]),
    "campaign-page": JSON.parse(output(["campaign", "page", workshop, "Ada", "--format", "json"])),
  };
  return sampleLines(samples);
}

/** All that a program written against this build may rely on, a fact a line. */
export async function promisedLines() {
  const lines = [
    ...exportLines("fracas", "dist/lib/index.d.ts"),
    ...exportLines("fracas/live", "dist/lib/live/index.d.ts"),
    ...exportLines("fracas/scene", "dist/lib/scenes-api.d.ts"),
    ...flagLines(),
    ...jsonLines(),
    ...(await hostLines()),
    ...[...rulebook.rules.values()].flatMap(ruleLines),
    ...[...rulebook.rulings.values()].flatMap((ruling) => [
      `ruling ${ruling.id}: default ${defaultOf(ruling)}`,
      ...wordsOf(`ruling ${ruling.id}`, ruling),
    ]),
    ...rulebook.games.flatMap(gameLines),
    ...PLAYS.flatMap(playLines),
  ];
  return [...new Set(lines)].sort();
}
