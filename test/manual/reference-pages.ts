import { flagFor } from "../../src/cli/flags.ts";
import { acceptedBy } from "../../src/cli/help/fields.ts";
import { commandLine } from "../../src/cli/rule/command-line.ts";
import { valueToText } from "../../src/engine/fields/read-fields.ts";
import { rulingsOf } from "../../src/engine/game.ts";
import { homebrewColumns, homebrewTables } from "../../src/engine/homebrew.ts";
import { defineKind } from "../../src/engine/play/kind.ts";
import { shortName } from "../../src/engine/rule.ts";
import { BASES } from "../../src/engine/steps.ts";
import { GAMES } from "../../src/games/index.ts";
import { PLAYS } from "../../src/games/plays.ts";
import { render } from "../../src/text/phrase.ts";
import { UNITS } from "../../src/text/units.ts";

const GENERATED = "<!-- Generated from the declarations by `npm run docs`. -->";
const COMMON_FIELDS = defineKind({ fields: {} }).fields;

const say = (wording) => render(wording, "en").replaceAll("*", "\\*");
const code = (text) => `\`${text}\``;
const page = (...blocks) => `${[GENERATED, ...blocks.flat(Infinity).filter(Boolean)].join("\n\n")}\n`;
const bullets = (items) => items.length > 0 && items.map((item) => `- ${item}`).join("\n");

function table(header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length > 0 && [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

function fieldTable(heading, fields) {
  const rows = Object.entries(fields).map(([name, field]) => {
    const fallback = field.fallback === undefined ? "" : code(valueToText(field.fallback) || "[]");
    return [
      code(name),
      [
        `${say(field.label)}.`,
        field.help && say(field.help),
        field.traits.knownTo === "master" && "Secret.",
        field.traits.fleeting && "Lasts one scene.",
      ]
        .filter(Boolean)
        .join(" "),
      field.traits.refersTo ? `the name of a ${field.traits.refersTo.join(" or ")}` : say(acceptedBy(field, "en")),
      field.presence === "required" ? "required" : fallback,
    ];
  });
  return table([heading, "Meaning", "Takes", "Default"], rows);
}

function typeOf(shape) {
  if (shape.kind === "word") return Object.keys(shape.values).map(code).join(", ");
  if (shape.kind === "list") return `list: ${typeOf(shape.of)}`;
  if (shape.kind === "number" && shape.unit) return `number (${UNITS[shape.unit].symbol.en})`;
  return shape.kind === "flag" ? "boolean" : shape.kind;
}

function ruleSection(rule) {
  const outcome = Object.entries(rule.outcome).map(([name, { label, shape, traits }]) => [
    code(name),
    say(label),
    typeOf(shape) + (traits.nullable ? ", or null" : ""),
  ]);
  return [
    `### ${rule.id}`,
    `**${say(rule.title)}** (*${rule.title.fr}*). ${say(rule.summary)}`,
    fieldTable("Input", rule.input),
    table(["Outcome", "Meaning", "Type"], outcome),
    bullets([
      ...(rule.notes ?? []).map(({ basis, text }) => `*${BASES[basis].name.en}:* ${say(text)}`),
      ...(rule.rulings ?? []).map(({ id }) => `*ruling:* [${code(id)}](${rule.id.split(".")[0]}.md#rulings)`),
    ]),
  ];
}

function rulesPage(game) {
  const example = (rule) => `\`\`\`sh\n${commandLine(rule.id, rule.example)}\n\`\`\``;
  const rulings = rulingsOf(game).map(({ id, question, values, why }) => [
    `**${code(id)}.** ${say(question)} ${say(why)}`,
    bullets(
      Object.entries(values).map(([value, text], index) => `${code(value)}${index ? "" : " (default)"}: ${say(text)}`),
    ),
  ]);
  const tables = game.tables.map(({ name, title, rows, homebrew }) => [
    code(name),
    say(title),
    String(rows.length),
    homebrew ? "yes" : "",
  ]);
  return page(
    `# ${say(game.title)}`,
    say(game.summary),
    game.topics.map(({ title, rules }) => [
      `## ${say(title)}`,
      rules.map((rule) => [ruleSection(rule), example(rule)]),
    ]),
    rulings.length > 0 && ["## Rulings", rulings],
    tables.length > 0 && ["## Tables", table(["Table", "Title", "Rows", "Takes homebrew rows"], tables)],
    homebrewTables(game).map((one) => [
      `### Homebrew rows of ${code(one.name)}`,
      fieldTable("Column", homebrewColumns(one)),
    ]),
  );
}

function bindingSection(play, binding) {
  const { rule, inputs = {}, options = {}, writes } = binding;
  const parts = ["actor", "target", "behind"].flatMap((role) =>
    binding[role] ? `${code(flagFor(role))}: ${binding[role].map(({ id }) => id).join(" or ")}` : [],
  );
  const sources = Object.entries(inputs).map(([name, { role, field, about, measured }]) => [
    code(name),
    about ? say(about) + (measured ? " (measured)" : "") : `The ${role === "behind" ? "cover" : role}’s ${code(field)}`,
  ]);
  const sceneOnly = !play.game.topics.some(({ rules }) => rules.includes(rule));
  return [
    sceneOnly ? [ruleSection(rule), "This rule exists in scenes only."] : `### ${shortName(rule.id)}`,
    parts.length > 0 && `${parts.join("; ")}.`,
    table(["Input", "Comes from"], sources),
    fieldTable("Option", options),
    writes && `**Writes back.** ${say(writes)}`,
  ];
}

function scenesPage(play) {
  const { game, example, kinds, bindings, settings = {}, phases } = play;
  const ownFields = ({ fields }) =>
    Object.fromEntries(Object.entries(fields).filter(([name, field]) => field !== COMMON_FIELDS[name]));
  return page(
    `# ${say(game.title)} in scenes`,
    `The example, **${say(example.title)}**: ${say(example.summary)}`,
    `\`\`\`sh\nfracas scene new example.json --example ${example.id}\n\`\`\``,
    phases && `A round goes through these phases: ${Object.keys(phases).map(code).join(", ")}.`,
    fieldTable("Setting", settings),
    "## Sheets",
    "Every kind also has the [common fields](README.md#fields-of-every-sheet).",
    kinds.map((kind) => [`### ${kind.id}`, fieldTable("Field", ownFields(kind))]),
    "## Bindings",
    bindings.map((binding) => bindingSection(play, binding)),
  );
}

function indexPage() {
  const rows = GAMES.map((game) => [
    `[${say(game.title)}](${game.id}.md)`,
    say(game.summary),
    PLAYS.some((play) => play.game === game) ? `[Sheets and bindings](${game.id}-scenes.md)` : "",
  ]);
  return page(
    "# Reference",
    table(["Rules", "Cover", "In scenes"], rows),
    "On the command line, an input is a flag in kebab case: `speedA` is `--speed-a`.",
    "## What a step rests on",
    table(
      ["Basis", "Meaning"],
      Object.entries(BASES).map(([basis, { meaning }]) => [code(basis), say(meaning)]),
    ),
    "A ruling is a reading that a table can switch. Under each rule is all that it rests on that is not printed.",
    "## Fields of every sheet",
    fieldTable("Field", COMMON_FIELDS),
  );
}

/** The pages of docs/reference, by file name. */
export const REFERENCE_PAGES = {
  "README.md": indexPage(),
  ...Object.fromEntries(GAMES.map((game) => [`${game.id}.md`, rulesPage(game)])),
  ...Object.fromEntries(PLAYS.map((play) => [`${play.game.id}-scenes.md`, scenesPage(play)])),
};
