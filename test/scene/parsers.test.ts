import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readJournal } from "../../src/cli/scene/journal.ts";
import { linkTo, readLink } from "../../src/live/link.ts";
import { exportsIn } from "../../src/scene/pictures/bundle.ts";
import * as scenes from "../../src/scenes.ts";
import { damaged, torn, unlessRefused } from "../damage.ts";
import { fuzz } from "../fuzz.ts";
import { cellar, png } from "./maps.ts";

const { act, createScene, openScene, saveScene, viewScene } = scenes;
const fixture = (name) => readFileSync(new URL(`../fixtures/format-2/${name}`, import.meta.url));
const asBytes = (document) => Buffer.from(JSON.stringify(document));
const typedWith = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12, size: "max" });

/** Whatever is accepted can be shown to anyone, and is the same once saved and opened. */
function expectUsable(scene) {
  if (!scene) return;
  expect(viewScene(openScene(saveScene(scene)))).toEqual(viewScene(scene));
  scenes.viewWalls(scene);
  scenes.viewFor(scene, { player: "Léa" });
}

const check = (inputs, runs, read) =>
  fc.assert(
    fc.property(inputs, (input) => expectUsable(unlessRefused(() => read(input)))),
    fuzz(runs),
  );

describe("what is typed is read or refused", () => {
  const empty = createScene({ game: "avenir", seed: 1 });
  const wall = empty.kit.wallKind;

  it("points, and those that are read are the ones typed", () => {
    const read = (field, text) => scenes.sheetFromText(wall.fields, [[field, text]]);
    const noise = typedWith("0 0;", "4 ", "1", ",5", ".", "-", "−", " ", "\u00a0", ";", "e9", "(", "m", "2 0 1;", "\n");
    check(fc.tuple(fc.constantFrom("points", "holes"), noise), 300, ([field, text]) => {
      const fields = { ...read("points", "0 0; 9 0"), ...read(field, text) };
      return act(empty, { type: "add", kind: wall.id, name: "Wall", fields }).scene;
    });
    const figure = fc.integer({ min: -99_999, max: 99_999 }).map((hundredths) => hundredths / 100);
    const line = fc.array(fc.record({ x: figure, y: figure }), { minLength: 2 });
    const property = fc.property(
      line,
      fc.constantFrom(".", ","),
      fc.constantFrom(" ", ", ", "\t"),
      (points, mark, gap) => {
        const text = points.map(({ x, y }) => `${x}${gap}${y}`.replaceAll(".", mark)).join(" ; ");
        expect(read("points", text).points).toEqual(points);
      },
    );
    fc.assert(property, fuzz(100));
  });

  it("routes", () => {
    const item = typedWith(
      "left ",
      "droite ",
      "ice ",
      "obstacle ",
      "voie ",
      "rayon ",
      "1 ",
      "5 ",
      "60 ",
      "270 ",
      "0,5",
      "°",
    );
    const sound = fc.constantFrom(
      "1",
      "300",
      "left 270",
      "right 1 radius 5",
      "ice 1 lane 2",
      "obstacle",
      "obstacle lane 12",
    );
    const routes = fc.array(fc.oneof({ arbitrary: sound, weight: 6 }, item), { maxLength: 6 });
    check(routes, 100, (items) => act(empty, { type: "road", name: "Road", route: items.join(", ") }).scene);
  });

  it("links", () => {
    const links = typedWith("http://", "https://", "a", ":80", "/", "?", "#", "#/live/", "#/host/", "-", " ", "[", "@");
    const property = fc.property(links, links, (start, end) => {
      const read = unlessRefused(() => readLink(`http://${start}#/live/${end}`));
      if (read) expect(readLink(linkTo(read.base, read.secret))).toEqual(read);
      if (read) expect(URL.canParse(read.base)).toBe(true);
    });
    fc.assert(property, fuzz(300));
  });
});

describe("a damaged file is read or refused", () => {
  const [campaign, journal] = [fixture("hosted.json"), fixture("hosted.json.journal")];

  it("a map or a picture", () => {
    const empty = createScene({ game: "sorcellerie", seed: 1 });
    const maps = fc.oneof(damaged(JSON.parse(cellar())).map(asBytes), torn(cellar()), torn(png(16, 8)));
    check(maps, 300, (bytes) => act(empty, scenes.readMap(bytes, { furniture: true }).action).scene);
  });

  it("a campaign, which can then be printed and played", () => {
    check(
      fc.oneof({ arbitrary: damaged(JSON.parse(campaign)).map(asBytes), weight: 4 }, torn(campaign)),
      300,
      (bytes) => {
        const scene = openScene(bytes);
        scenes.viewLedger(scene);
        scenes.verifyScene(scene);
        scenes.formatLog(scene, "html", "fr");
        unlessRefused(() => scenes.formatHandout(scenes.recapOf(scene), "md"));
        for (const { title } of scenes.viewCampaign(scene).scenes)
          unlessRefused(() => expectUsable(act(scene, { type: "go", to: title }).scene));
        return act(scenes.redo(scenes.undo(scene).scene).scene, { type: "next" }).scene;
      },
    );
  });

  it("an archive", () => {
    check(torn(fixture("campaign.zip")), 100, (bytes) => exportsIn(bytes) && scenes.unpackScene(bytes).scene);
  });

  it("a journal", () => {
    const [{ file }, digest] = [openScene(campaign), createHash("sha256").update(campaign).digest("hex")];
    const lines = String(journal).trim().split("\n");
    const edited = damaged(lines.map((line) => JSON.parse(line))).map((all) =>
      Buffer.from(all.map((line) => `${JSON.stringify(line)}\n`).join("")),
    );
    check(fc.oneof(edited, torn(journal)), 200, (bytes) =>
      scenes.sceneFromData(scenes.withDeltas(file, readJournal("file", bytes, digest).deltas).file),
    );
  });
});
