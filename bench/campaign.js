import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { act, createScene, saveScene, undo, viewFor } from "../dist/lib/scene/index.js";
import { openFile, source, timedClick, withApp } from "./lib/app.js";
import { atMost, figure, interleaved, median, ms, printSection } from "./lib/report.js";

const [SCENES, ENTRIES, PICTURES, FOES, WALLS] = [50, 30_000, 20, 12, 100];
const [OPENINGS, CLICKS, CALLS] = [7, 15, 501];
const [OPENING_TARGET, ACTION_TARGET] = [2, 1.25];
const { packScene, readPicture } = await source("src/scenes.ts");
const { png } = await source("test/scene/maps.ts");

const pictures = Array.from({ length: PICTURES }, () => readPicture(png(1200, 1200, undefined, randomBytes)));
const after = (scene, ...actions) => actions.reduce((one, action) => act(one, action).scene, scene);
const many = (count, make) => Array.from({ length: count }, (_, rank) => make(rank));
const person = (name, fields) => ({ name, kind: "character", fields: { life: 90_000, base: 6, ...fields } });
const party = many(4, (rank) => person(`Hero ${rank}`, { player: `Player ${rank}` }));
const blow = (turn) => ({ type: "do", rule: "hit", target: `Foe ${turn % FOES}`, input: { weapon: "Katana" } });

/** Draws the current scene, and plays in it until the log has `length` entries. The last ones have a picture. */
function played(start, number, length) {
  const walls = many(WALLS, (rank) => many(2, (end) => ({ x: 3 * (rank % 10) + 2 * end, y: 9 + 2 * (rank / 10) })));
  const picture = pictures[number - (SCENES - PICTURES)]?.id;
  let scene = after(
    start,
    { type: "map", walls, backdrop: picture && { picture, x: 0, y: 30, width: 30, height: 30 } },
    { type: "import", entities: many(FOES, (rank) => person(`Foe ${rank}`, { x: 2 * rank, y: 5 })) },
    ...party.map(({ name }, rank) => ({ type: "move", name, x: 2 * rank, y: 0 })),
  );
  for (let turn = 0; scene.file.cursor < length; turn++)
    scene = after(scene, turn % 20 === 19 ? { type: "next" } : blow(turn));
  return scene;
}

const fresh = () => after(createScene({ game: "sorcellerie", seed: 1 }), { type: "import", entities: party });
const alone = played(fresh(), SCENES - 1, ENTRIES / SCENES);
let campaign = played(fresh(), 0, ENTRIES / SCENES);
for (let number = 1; number < SCENES; number++) {
  const title = `Evening ${number + 1}`;
  const arrived = after(campaign, { type: "add-scene", title }, { type: "go", to: title });
  campaign = played(arrived, number, ((number + 1) * ENTRIES) / SCENES);
}

function inTheLibrary(prepare) {
  const calls = [alone, campaign].map(prepare).map((call) => () => {
    const start = performance.now();
    call();
    return performance.now() - start;
  });
  return interleaved(CALLS, calls).map(median);
}

const folder = mkdtempSync(join(tmpdir(), "fracas-bench-"));
const [openings, nexts, undos] = many(3, () => [[], []]);
await withApp(async (page, address) => {
  const addresses = [];
  for (const scene of [alone, campaign]) {
    const file = join(folder, "campaign.zip");
    writeFileSync(file, packScene(scene, scene === alone ? pictures.slice(-1) : pictures));
    await openFile(page, address, file);
    addresses.push(page.url());
  }
  async function open(which) {
    await page.goto("about:blank");
    const start = performance.now();
    await page.goto(addresses[which]);
    await page.locator(".map image").waitFor();
    assert.equal(await page.locator(".token").count(), FOES + party.length);
    return performance.now() - start;
  }
  for (let round = 0; round < OPENINGS; round++) for (const which of [0, 1]) openings[which].push(await open(which));
  for (const which of [0, 1]) {
    await open(which);
    // The log's panel waits for the whole log.
    await page.getByRole("tab", { name: "Log" }).click();
    await page.locator(".log").waitFor();
    await page.getByRole("tab", { name: "Play" }).click();
    const inBar = (name) => page.locator(".round-bar").getByRole("button", { name });
    for (let round = 0; round < CLICKS; round++) {
      nexts[which].push(await timedClick(page, inBar(/^Next/)));
      undos[which].push(await timedClick(page, inBar("Undo")));
    }
  }
});
rmSync(folder, { recursive: true });

const row = (name, [short, long], target = ACTION_TARGET) => [
  name,
  ms(short),
  ms(long),
  ...atMost(long / short, target),
];
const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;
printSection(
  "A long campaign",
  `${SCENES} scenes of ${FOES + party.length} characters and ${WALLS} walls, with ${figure(ENTRIES)} entries ` +
    `(${megabytes(Buffer.byteLength(saveScene(campaign)))}) and ${PICTURES} pictures of ${megabytes(pictures[0].bytes.length)}, ` +
    "against its last scene alone. Opening is from the browser's storage to the map with its picture, in a new page; " +
    `the median of ${OPENINGS} openings, ${CLICKS} clicks or ${CALLS} calls.`,
  ["Work", "One scene", "The campaign", "Ratio", "Target"],
  [
    row("Web app: opening", openings.map(median), OPENING_TARGET),
    row("Web app: the next round", nexts.map(median)),
    row("Web app: undo", undos.map(median)),
    row(
      "`act`: a blow",
      inTheLibrary((scene) => () => act(scene, blow(0))),
    ),
    row(
      "`undo`",
      inTheLibrary((scene) => {
        const again = after(undo(scene).scene, blow(0));
        return () => undo(again);
      }),
    ),
    row(
      "A blow, then `viewFor`",
      inTheLibrary((scene) => () => viewFor(act(scene, blow(0)).scene, { player: "Player 0" })),
    ),
  ],
);
