import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fracas, output, scratchFolder } from "./fracas.ts";
import { sceneFolder } from "./scene-folder.ts";

const SHOT = "do attack --actor Hawk --target Barge";

/** Two ships, in the attack phase. Hawk hits on a 7, for 2. */
function duel() {
  const scene = sceneFolder("--game starship --seed 1");
  scene.output("add Hawk --kind ship class=3 hull=5 attack=3 defence=12 weapon-damage=2 x=0 y=0");
  scene.output("add Barge --kind vaisseau classe=1 hull=7 Défense=10 x=-3 y=0");
  scene.output("dismiss all");
  for (let phase = 0; phase < 3; phase++) scene.output("next");
  return scene;
}

test("show gives the game, the round, the entities and what is due", () => {
  expect(duel().json("show")).toMatchObject({
    game: "starship",
    round: 1,
    entities: [{ name: "Hawk" }, { name: "Barge", kind: "ship", fields: { class: 1, defence: 10, x: -3 } }],
    due: [],
  });
});

test("show lines figures up in columns", () => {
  expect(duel().output("show")).toMatch(/^ {4}Class: 3 {17}Hull: 5 {18}Full move/m);
});

test.each(["avenir", "kindust", "sorcellerie", "deadlands", "starship"])(
  "the %s example opens with its summary, and something to try",
  (game) => {
    const printed = output(`scene new a.json --example ${game}`, { cwd: scratchFolder() });
    expect(printed).toMatch(/\n\n\w.{80,}\.\n\nDue\n {2}1\. /);
  },
);

describe("do and follow", () => {
  test("print the working, then the changes, then what is due, and write the outcome back", () => {
    const scene = duel();
    expect(scene.output(`${SHOT} --dice 7`)).toMatch(
      /hits Barge for 2.*1d20\): 7.*\[base game\].*\nDue\n {2}1\. .*Barge/s,
    );
    expect(scene.output("follow --dice 1")).toMatch(/→ Barge — .*4/);
    scene.output("next");
    expect(scene.sheet("barge").hull).toBe(3);
  });

  test("take flags over sheets, wherever they stand", () => {
    const response = duel().json("do --actor Hawk attack --attack -1 --target Barge --dice 10");
    expect(response).toMatchObject({ ok: true, rule: "starship.attack", outcome: { hit: false }, dice: [10], due: [] });
  });

  test("give odds without touching the file", () => {
    const scene = duel();
    const before = scene.text();
    expect(scene.output(`${SHOT} --odds hit`)).toMatch(/yes +70%/);
    expect(scene.json(`${SHOT} --odds`).odds.hit.method).toBe("exact");
    expect(scene.text()).toBe(before);
  });

  test("ask for what no sheet supplies and for each die, along a chain that is one step of undo", () => {
    const scene = duel();
    scene.output("set Barge defence=");
    const before = scene.json("show");
    const { entries } = scene.json(`${SHOT} --chain --ask`, "10\n30\n7\n1\n");
    expect(entries.map(({ dice }) => dice)).toEqual([[7], [1]]);
    expect(scene.output("undo").match(/^Undone/gm)).toHaveLength(1);
    expect(scene.json("show")).toEqual(before);
  });

  test("follow all, and redo with the same dice", () => {
    const scene = duel();
    scene.output(`${SHOT} --dice 20`);
    const followed = scene.output("follow all");
    scene.output("undo");
    expect(scene.output("redo")).toBe(followed);
  });

  test("follow all leaves what is optional, and says so", () => {
    const scene = sceneFolder("--example sorcellerie");
    expect(scene.output("follow all")).toMatch(/^Nothing was done.*\(optional\)/s);
    expect(scene.fracas("follow --distance 3 2").stderr).toContain("Put “2” right after the file");
  });

  test("follow all is no failure when nothing is due", () => {
    expect(duel().fracas("follow all")).toMatchObject({ status: 0, stdout: "Nothing is due.\n" });
  });

  test("follow all stops at a missing input, or asks for it for each rule in turn", () => {
    const scene = sceneFolder("--game avenir");
    for (const name of ["Van", "Cab"]) scene.output(`add ${name} --kind vehicle speed=10 spaces=50 skill=50`);
    scene.output("do collision --actor Van --target Cab --angle 180");
    expect(scene.output("follow all")).toMatch(/^Nothing was done.*--structure.*follow scene.json 1 --ask/s);
    // Each takes an attack of level 50 × 20² ÷ 1000 = 20, and its d6.
    const { stderr } = scene.fracas("follow all --ask", "-5\n100\n1\n60\n2\n");
    expect(stderr).toMatch(/Van.*Structure\?.*Cab.*Structure\?/s);
    expect([scene.sheet("Van").structure, scene.sheet("Cab").structure]).toEqual([79, 38]);
  });

  test("have a help for each rule, and a list of them", () => {
    const scene = duel();
    expect(scene.output("do attack --help")).toMatch(/--weapon-damage N.*--actor NAME/s);
    expect(scene.output("do")).toMatch(/^ +initiative /m);
  });
});

test("a refusal names the cause, and changes nothing", () => {
  const scene = duel();
  const before = scene.text();
  for (const [command, said] of [
    ["do atack", "attack"],
    ["do attack --actor Hwak --target Barge", "“Hawk”"],
    [`${SHOT} --defense 3`, "--defence"],
    [`${SHOT} --dice 1,2`, "too many"],
    [`${SHOT} --ask`, "input ended"],
    ["follow", "Nothing is due"],
    ["follow first", "“all”"],
    ["add hawk --kind ship", "already in the scene"],
    ["add -x --kind planet", "after “--”"],
    ["add Moon", "--kind ship or planet"],
    ["add Grey Heron --kind ship", "FIELD=VALUE"],
    ["set Hawk hul=3", "“hull”"],
    ["set Hawk hull=lots", "(hull)"],
    ["set Hawk __proto__=1", "not known"],
    ["set Hawk", "FIELD=VALUE is missing"],
    ["move Hawk 1 far", "(y)"],
    ["ruling fighters=some", "both or either"],
    ["wait --days 1", "no calendar"],
    ["ledger", "no calendar"],
    ["log --format pdf", "md, html or json"],
    ["redo", "nothing to redo"],
    ["udno", "“undo”"],
  ]) {
    expect([command, scene.fracas(command)]).toEqual([
      command,
      { status: 2, stdout: "", stderr: expect.stringContaining(said) },
    ]);
  }
  expect([scene.text(), scene.files()]).toEqual([before, ["scene.json"]]);
});

describe("sheets", () => {
  test.each(["csv", "json"])("exported as %s are imported back, and only once", (format) => {
    const [first, second] = [duel(), sceneFolder("--game starship")];
    for (const name of ["Ærø Jötunn 竜", "=1+1", "<b>Lucas</b>"]) first.output(`add "${name}" --kind planet`);
    writeFileSync(join(second.cwd, `sheets.${format}`), first.output(`export --format ${format}`));
    second.output(`import sheets.${format}`);
    expect(second.fracas(`import sheets.${format}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--replace"),
    });
    second.output(`import sheets.${format} --replace`);
    expect(second.json("show").entities).toEqual(first.json("show").entities);
  });

  test.each([
    ["spaced.csv", "name, kind, side, heading\nHawk, ship, Alliance , 92.5\n"],
    ["scientific.csv", "Nom;Type;side;heading\nHawk;ship;Alliance;9,25E+01\n"],
    ["old-mac.yaml", "- name: Hawk\r  kind: ship\r  side: Alliance\r  heading: 92.5\r"],
  ])("are read from %s", (file, content) => {
    const scene = sceneFolder("--game starship");
    writeFileSync(join(scene.cwd, file), content);
    scene.output(`import ${file}`);
    expect(scene.sheet("Hawk")).toMatchObject({ side: "Alliance", heading: 92.5 });
  });

  test("with one bad cell are not imported, and the cell is named", () => {
    const scene = sceneFolder("--game starship");
    writeFileSync(join(scene.cwd, "bad.csv"), "name,kind,hull\nOne,ship,3\nTwo,ship,lots\n");
    expect(scene.fracas("import bad.csv").stderr).toContain("Row 3, column “hull”");
    expect(scene.json("show").entities).toEqual([]);
  });
});

test("the acting order comes with a new round, or with the action cards", () => {
  expect(sceneFolder("--example sorcellerie").output("next")).toContain("Acting order");
  const scene = sceneFolder("--example deadlands --seed 1");
  expect(scene.output("next")).not.toContain("Acting order");
  expect(scene.output("follow all")).toMatch(/^Acting order\n {2}1\. \w+ \(/m);
});

test("the ledger gives the date, the stocks and what was spent", () => {
  const scene = sceneFolder("--example deadlands --seed 1");
  scene.output("wait --days 2 --hours 1,5");
  expect(scene.output("ledger")).toMatch(/day 3, 1:30.*Ada\n.*\$1,500/s);
  scene.output("do brew --actor Ada --target Tonic --seed 1");
  expect(scene.output("ledger")).toMatch(/Wait.*Total +2\sdays.2\sh.30\smin +\$4\n$/s);
});

test("names and notes never drive the terminal", () => {
  const scene = sceneFolder();
  const trap = "zz\u001b[2J\u009b\u202e";
  const commands = [
    `add "${trap}" --kind planet "notes=${trap}" --note "${trap}"`,
    "show",
    "show --json",
    "log",
    "undo",
  ];
  for (const printed of commands.map((command) => scene.output(command))) {
    expect(printed).toContain("zz");
    for (const control of ["\u001b", "\u009b", "\u202e"]) expect(printed).not.toContain(control);
  }
});

test("verify lists the entries that come out differently, and changes nothing", () => {
  const scene = duel();
  scene.output(`${SHOT} --dice 7`);
  expect(scene.json("verify")).toEqual([]);
  expect(scene.fracas("verify --check").status).toBe(0);
  const altered = scene.text().replace('"hit":true', '"hit":false');
  writeFileSync(scene.path, altered);
  expect(scene.output("verify")).toMatch(new RegExp(`Entry ${scene.json("log").length}: Attack.*\n.*hit was false`));
  expect(scene.fracas("verify --check")).toEqual({ ...scene.fracas("verify"), status: 2 });
  expect(scene.fracas("verify --check --json")).toEqual({ ...scene.fracas("verify --json"), status: 2 });
  expect(scene.text()).toBe(altered);
});

test("every command has a help, whose examples run one after the other", () => {
  const cwd = scratchFolder();
  const commands = [...output("scene --help").matchAll(/^ {2}scene (\w+) FILE/gm)].map(([, name]) => name);
  const examples = commands.flatMap((name) => output(`scene ${name} --help`).match(/scene \w+ battle\.json.*/g) ?? []);
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples) expect([example, fracas(example, { cwd }).status]).toEqual([example, 0]);
});
