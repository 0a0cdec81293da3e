import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { readLink } from "../../src/live/link.ts";
import { openScene, saveScene } from "../../src/scenes-api.ts";
import { fracas, json, output, scratchFolder, start } from "../cli/fracas.ts";
import { after, brawl, fileOf, hostCommand as host, ROLL, seatAt, until } from "./hosting.ts";

const rollsIn = (file) => openScene(readFileSync(file)).file.log.filter(({ played }) => played).length;
const rollsSeen = ({ view }) => view.log.filter(({ rule }) => rule).length;
const filesBeside = (file) => readdirSync(dirname(file)).sort();

/** A file whose host was killed after two rolls. */
async function crashed() {
  const file = fileOf(brawl());
  const first = await host(file);
  const lea = await seatAt(first.seats.Léa);
  await lea.send(ROLL);
  await lea.send(ROLL);
  await first.stop("SIGKILL");
  return { file, lea, first, journal: `${file}.journal` };
}

it("prints a link for each seat, and a clean stop leaves one file that holds no link", async () => {
  const file = fileOf(brawl());
  const { url, tables, master, seats, stop } = await host(file);
  const link = expect.stringMatching(new RegExp(`^${url}#`));
  expect(tables).toEqual([
    { title: "Rixe", master: link, screen: link, invite: link, seats: { Léa: link, Tom: link } },
  ]);
  await (await seatAt(seats.Léa)).send(ROLL);
  expect(rollsIn(file)).toBe(0);
  const exported = output(["scene", "log", file]) + readFileSync(`${file}.journal`, "utf8");
  expect(exported).toContain("d1000");
  expect(fracas(["scene", "next", file])).toMatchObject({ status: 2, stderr: expect.stringContaining("live table") });
  expect(json(["host", file, "--host", "127.0.0.1", "--port", "0"]).error.code).toBe("not-allowed");

  expect(await stop("SIGTERM")).toBe(0);
  expect([rollsIn(file), filesBeside(file)]).toEqual([1, ["campaign.json", "campaign.json.seats"]]);
  for (const one of [master, seats.Léa])
    expect(exported + readFileSync(file, "utf8")).not.toContain(readLink(one).secret);
  if (process.platform !== "win32") expect(statSync(`${file}.seats`).mode & 0o077).toBe(0);
});

it("prints the game master's link, and the invitation as a code", async () => {
  const { printed } = start([
    "host",
    fileOf(brawl()),
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--public-url",
    "https://example.org/table",
    "--lang",
    "fr",
  ]);
  await until(() => printed.stdout.includes("Ctrl-C"));
  expect(printed.stdout).toMatch(/MJ .*https:\/\/example.org\/table\/#\/live\/[\w-]{24}\n/);
  expect(printed.stdout).toMatch(/(^[█▀▄ ]{29,}\n){15}/m);
});

describe("after kill -9", () => {
  it("the same links play on, with all that was acknowledged, past a torn last line", async () => {
    const { file, lea, first, journal } = await crashed();
    appendFileSync(journal, readFileSync(journal).subarray(-700, -300));
    const waiting = lea.send(ROLL);
    const second = await host(file, first);
    await waiting;
    expect([second.tables, rollsSeen(lea)]).toEqual([first.tables, 3]);
    await second.stop("SIGINT");
    expect(rollsIn(file)).toBe(3);
  });

  it.each([
    ["no last line end", (lines) => lines.trimEnd()],
    ["CR line ends", (lines) => lines.replaceAll("\n", "\r")],
    ["CRLF line ends and blank lines", (lines) => lines.replaceAll("\n", "\r\n\r\n")],
  ])("a journal saved again with %s loses nothing, and play goes on in it", async (_, saved) => {
    const { file, lea, first, journal } = await crashed();
    writeFileSync(journal, saved(readFileSync(journal, "utf8")));
    const second = await host(file, first);
    await lea.send(ROLL);
    await second.stop("SIGKILL");
    output(["scene", "next", file]);
    expect(rollsIn(file)).toBe(3);
  });

  it("a command takes effect, and folds the journal in", async () => {
    const { file } = await crashed();
    output(["scene", "next", file]);
    expect([rollsIn(file), filesBeside(file)]).toEqual([
      2,
      [".campaign.json.hosted", "campaign.json", "campaign.json.seats"],
    ]);
  });

  it("in the middle of a fold, nothing is lost or done twice", async () => {
    const { file, journal } = await crashed();
    const [before, lines] = [readFileSync(file), readFileSync(journal)];
    output(["scene", "next", file]);
    const digest = createHash("sha256").update(readFileSync(file)).digest("hex");
    writeFileSync(journal, `${lines}{"folded":"${digest}"}\n`);
    const entries = () => output(["scene", "log", file]).match(/d1000: /g)?.length;
    const folded = entries();
    writeFileSync(file, before);
    expect([folded, entries()]).toEqual([2, 2]);
  });

  it("a journal that is damaged, or is another file's, is named and left alone", async () => {
    const { file, journal } = await crashed();
    const [before, lines] = [readFileSync(file), readFileSync(journal, "utf8")];
    writeFileSync(file, saveScene(brawl()).replace("Rixe", "Autre"));
    expect(json(["scene", "next", file]).error.message).toMatch(/journal holds play that goes on from another version/);
    writeFileSync(file, before);
    writeFileSync(journal, lines.replace('"delta"', '"de'));
    expect(json(["scene", "next", file]).error.message).toMatch(/journal is damaged at line 2/);
  });
});

it.runIf(process.platform === "linux")("on a full disk an action is refused, and those before it stay", async () => {
  const file = fileOf(after(brawl(), { type: "set", name: "Thug", fields: { notes: "long ".repeat(1000) } }));
  const first = await host(file, { before: ["prlimit", "--fsize=4000"] });
  const lea = await seatAt(first.seats.Léa);
  let [count, refusal] = [-1, undefined];
  for (; !refusal; count++) refusal = await lea.send(ROLL).catch((error) => error);
  expect([refusal.code, refusal.message, rollsSeen(lea)]).toEqual([
    "unavailable",
    expect.stringMatching(/^The host can’t save: [^/]+$/),
    count,
  ]);
  expect(await first.stop("SIGTERM")).toBe(1);
  await (await host(file)).stop("SIGTERM");
  expect([count > 0, rollsIn(file)]).toEqual([true, count]);
});

it("a folder's campaigns are all hosted, and only its owner adds one", async () => {
  const folder = scratchFolder();
  fileOf(brawl(), folder);
  writeFileSync(join(folder, "notes.json"), "{}");
  const { url, owner, master, tables, stop } = await host(folder);
  const add = (link, body) =>
    fetch(`${url}live/tables`, { method: "POST", body, headers: { authorization: `Bearer ${readLink(link).secret}` } });
  const text = saveScene(brawl()).replace("Rixe", "../Été");
  expect([tables.length, (await add(master, text)).status, (await add(owner, "{")).status]).toEqual([1, 403, 400]);
  const { secret } = await (await add(owner, text)).json();
  await (await seatAt(`${url}#/live/${secret}`)).send(ROLL);
  await stop("SIGTERM");
  expect(rollsIn(join(folder, "campaign-ete.json"))).toBe(1);
});
