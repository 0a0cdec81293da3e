import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SCENE_LIMITS } from "../../src/scene/limits.ts";
import { act, formatLog, openScene, saveScene, verifyScene, viewScene } from "../../src/scenes-api.ts";
import { fuzz } from "../fuzz.ts";
import { refusalOf, table } from "./table.ts";

const play = table({ example: "fleet-battle" });
play.follow(1);
play.move("Aurore", 3, 5);
play.do("attack", { actor: "Aurore", target: "Vigie", dice: [10, 3], chain: true });
play.next();
const saved = saveScene(play.scene);

function edited(change) {
  const data = JSON.parse(saved);
  change(data);
  return JSON.stringify(data);
}

describe("a scene file", () => {
  it.each([
    ["a byte-order mark", Buffer.from(`\ufeff${saved}`)],
    ["CRLF", Buffer.from(saved.replaceAll("\n", "\r\n"))],
    ["other spacing", Buffer.from(JSON.stringify(JSON.parse(saved), null, "\t"))],
    ["UTF-16", Buffer.from(`\ufeff${saved}`, "utf16le")],
  ])("opens with %s", (_, bytes) => {
    expect(saveScene(openScene(bytes))).toBe(saved);
  });

  it("keeps the keys that it doesn't know", () => {
    const text = edited((data) => {
      data.campaign = "Orsane";
      data.log[0].mood = "tense";
    });
    const again = JSON.parse(saveScene(act(openScene(text), { type: "next" }).scene));
    expect([again.campaign, again.log[0].mood]).toEqual(["Orsane", "tense"]);
  });

  it.each([
    ["a later format", '{"format": 3}', /format 3/],
    ["a later format, too deep for this one", `{"format": 3, "log": ${"[".repeat(100)}`, /format 3/],
    ["another game", edited((data) => Object.assign(data, { game: "chess" })), /chess/],
    ["another kind", saved.replace('"kind":"planet"', '"kind":"comet"'), /comet/],
    ["another field", saved.replace('"field":"x"', '"field":"shields"'), /shields/],
    ["another change", saved.replace('"op":"set"', '"op":"split"'), /split/],
    ["another rule", saved.replace('"rule":"starship.initiative"', '"rule":"starship.warp"'), /warp/],
    ["another phase", saved.replace('"phase":"movement"', '"phase":"boarding"'), /boarding/],
  ])("asks for a later release, and speaks of no damage, when it holds %s", (_, content, cause) => {
    const { code, message } = refusalOf(() => openScene(content));
    expect([code, message]).toEqual(["newer-format", expect.stringMatching(cause)]);
    expect(message).not.toMatch(/damaged/);
  });

  it.each([
    ["nothing", "", /empty/],
    ["half a file", saved.slice(0, saved.length / 2), /cut short/],
    ["a stray letter", saved.replace('"seed"', 'x"seed"'), /line 5/],
    [
      "a stray letter in an entry",
      saved.replace('"op":"set","name":"Aurore"', '"op":x'),
      new RegExp(`line ${saved.split("\n").indexOf('"log": [') + 3}\\.`),
    ],
    ["another JSON file", '{"name": "fracas"}', /not a Fracas scene/],
    ["bytes", new Uint8Array([0x50, 0x4b, 0xff, 0xc3]), /not text/],
    ["a cursor past the log", edited((data) => Object.assign(data, { cursor: 99 })), /cursor/],
    ["a lost entry", edited((data) => data.log.splice(1, 1, null)), /entry 2/],
    [
      "a word for a figure",
      saved.replace('"field":"x","from":1,"to":3', '"field":"x","from":1,"to":"far"'),
      /entry 2.*far/,
    ],
    ["a change to nobody", saved.replace('"op":"set","name":"Aurore"', '"op":"set","name":"Zut"'), /entry 2.*Zut/],
  ])("names the cause when it holds %s", (_, content, cause) => {
    expect(refusalOf(() => openScene(content))).toMatchObject({
      code: "bad-file",
      message: expect.stringMatching(cause),
    });
  });

  it.each([
    ["too long", () => new Uint8Array(SCENE_LIMITS.fileBytes + 1)],
    ["too deep", () => "[".repeat(100_000)],
    ["all brackets", () => `[${"{},".repeat(2_000_000)}{}]`],
  ])("is refused unread when %s", (_, content) => {
    expect(refusalOf(() => openScene(content())).code).toBe("too-large");
  });

  it("is refused when it gives one id to two entities", () => {
    const text = edited(({ setup }) => {
      const [last, before] = setup.filter(({ op }) => op === "add").reverse();
      last.id = before.id;
    });
    expect(refusalOf(() => openScene(text))).toMatchObject({
      code: "bad-file",
      message: expect.stringMatching(/The id of .* is wrong/),
    });
  });

  it("keeps its history when a rule would now differ, and verify says where", () => {
    const scene = openScene(saved.replace('"faces":[10]', '"faces":[2]'));
    expect(viewScene(scene)).toEqual(play.view());
    expect(verifyScene(scene)).toMatchObject([
      { entry: 3, differences: expect.arrayContaining(["hit was true, and would now be false."]) },
    ]);
  });

  it("is refused, or stays usable, whichever of its values is replaced", () => {
    const places = (value, path) =>
      typeof value === "object" && value !== null
        ? [path, ...Object.keys(value).flatMap((key) => places(value[key], [...path, key]))]
        : [path];
    const anyPlace = fc.constantFrom(...places(JSON.parse(saved), []).slice(1));
    const anyValue = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom("__proto__", "constructor", 1e308, -1, undefined),
    );
    fc.assert(
      fc.property(anyPlace, anyValue, (path, value) => {
        const text = edited((data) => {
          path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value;
        });
        try {
          const scene = openScene(text);
          verifyScene(scene);
          expect(formatLog(scene, "html", "fr")).toContain("</html>");
          expect(viewScene(openScene(saveScene(act(scene, { type: "follow", which: "all" }).scene))).game).toBe(
            "starship",
          );
        } catch (error) {
          if (error.name !== "Refusal") throw error;
        }
      }),
      fuzz(1500),
    );
  });
});
