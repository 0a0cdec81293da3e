import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { saveScene, unpackScene } from "../../../src/scenes.ts";
import { useApp, visit } from "../browser.ts";
import { exported } from "./table.ts";

const open = useApp();

test("a campaign that a browser keeps in format 2 opens, and is exported whole with its picture", async () => {
  const kept = unpackScene(readFileSync(new URL("../../fixtures/format-2/campaign.zip", import.meta.url)));
  const [{ id, bytes }] = kept.pictures;
  const page = await open("#/");
  await page.evaluate(
    async ([{ log, ...file }, id, bytes]) => {
      const request = indexedDB.open("fracas-scenes", 3);
      request.onupgradeneeded = () => {
        const head = { id: "old", file, round: 1, scenes: 2, revision: 9, kept: 0, savedAt: 0, pictures: [id] };
        request.result.createObjectStore("heads", { keyPath: "id" }).put(head);
        const entries = request.result.createObjectStore("entries");
        for (const [index, entry] of log.entries()) entries.put(entry, ["old", index]);
        request.result.createObjectStore("pictures").put(Uint8Array.from(bytes), id);
        request.result.createObjectStore("checkpoints");
      };
      await new Promise((resolve) => Object.assign(request, { onsuccess: resolve }));
      request.result.close();
    },
    [JSON.parse(saveScene(kept.scene)), id, [...bytes]],
  );
  await visit(page, "#/scenes/old");
  const { scene, pictures } = unpackScene(readFileSync(await exported(page)));
  expect([scene.file, pictures.map((one) => one.id)]).toEqual([kept.scene.file, [id]]);
});
