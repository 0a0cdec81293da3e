import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readLink } from "../../src/live/link.ts";
import { openScene, viewLedger } from "../../src/scenes-api.ts";
import { scratchFolder } from "../cli/fracas.ts";
import { hostCommand, ROLL, seatAt } from "./hosting.ts";

// The campaign of format 2, as a host that was killed left it: its journal holds a roll of Léa's, then Eli's spending.
it("takes up a hosted file of format 2, with its journal, its seats and its picture", async () => {
  const file = join(scratchFolder(), "hosted.json");
  cpSync(new URL("../fixtures/format-2", import.meta.url), join(file, ".."), { recursive: true });
  const kept = JSON.parse(readFileSync(`${file}.seats`, "utf8"));
  const { url, master, screen, invite, seats, stop } = await hostCommand(file);
  expect([master, screen, invite, seats.Léa, seats.Tom].map((link) => readLink(link).secret)).toEqual([
    ...[kept.master, kept.screen, kept.invite],
    ...kept.seats.map(({ secret }) => secret),
  ]);

  const [picture] = /[\da-f]{64}\.png/.exec(readFileSync(file, "utf8"));
  const served = await fetch(`${url}live/pictures/${picture}`, { headers: { authorization: `Bearer ${kept.master}` } });
  expect(Buffer.from(await served.arrayBuffer())).toEqual(readFileSync(join(`${file}.pictures`, picture)));
  await (await seatAt(seats.Léa)).send(ROLL);
  await stop("SIGTERM");

  const scene = openScene(readFileSync(file));
  const rolls = scene.file.log.flatMap(({ played }) => played?.request.input.expression ?? []);
  expect(rolls).toEqual(["4d6kh3", "3d1+2", "1d1000"]);
  expect(viewLedger(scene).purses.map(({ left }) => left)).toEqual([1200, 25]);
  expect(existsSync(`${file}.journal`)).toBe(false);
});
