import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GLOBAL_FLAGS, kebabCase } from "../../src/cli/flags.ts";
import { RULE_FLAGS } from "../../src/cli/rule/rule-flags.ts";
import { doCommand } from "../../src/cli/scene/rule-commands.ts";
import { rulebook } from "../../src/games/index.ts";
import { PLAYS } from "../../src/games/plays.ts";
import { run } from "../../src/index.ts";
import { fieldsOf } from "../../src/scene/prepare.ts";
import { json, output } from "./fracas.ts";

const examplesIn = (help: string) =>
  [...(help.split(/^Examples?$/m)[1] ?? "").matchAll(/fracas (.*)/g)].map(([, words]) => words);

test.each([...rulebook.rules])("the help of %s names each input, and its example runs as declared", (id, rule) => {
  const help = output(`${id.replace(".", " ")} --help`);
  for (const name of Object.keys(rule.input))
    expect(help).toMatch(new RegExp(`^  --(\\[no-])?${kebabCase(name)} `, "m"));
  for (const ruling of rule.rulings ?? []) expect(help).toContain(ruling.id);
  const response = json(`${examplesIn(help)[0]} --seed 1`);
  expect(response.ok).toBe(true);
  expect(response).toEqual(run({ rule: id, input: rule.example, seed: 1 }));
});

test("no input bears the name of a common flag", () => {
  const common = Object.keys({ ...RULE_FLAGS, ...GLOBAL_FLAGS, ...doCommand.flags });
  const bindings = PLAYS.flatMap(({ bindings }) => bindings);
  const all = [...rulebook.rules.values(), ...bindings.map((one) => ({ id: one.rule.id, input: fieldsOf(one) }))];
  const inputs = all.flatMap(({ id, input }) => Object.keys(input).map((name) => ({ id, name })));
  expect(inputs.filter(({ name }) => common.includes(name))).toEqual([]);
});

test.each(["", "roll", "odds", "list", "table", "rulings"])("the examples of `fracas %s --help` run", (command) => {
  const examples = examplesIn(output(`${command} --help`));
  expect(examples).not.toEqual([]);
  for (const example of examples) expect(output(example)).not.toBe("");
});

test("a rule's help gives units and defaults", () => {
  expect(output("avenir loss-of-control -h")).toMatch(/--speed N .*km\/h.*Required/);
  expect(output("help sorcellerie hit")).toMatch(/--strength N .*Default: 2\./);
});

test("--version is the package's", () => {
  expect(output("--version").trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});
