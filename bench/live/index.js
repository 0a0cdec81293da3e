import { subscribe } from "node:diagnostics_channel";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { saveScene } from "../../dist/lib/scene/index.js";
import { atLeast, atMost, figure, median, ms, printSection } from "../lib/report.js";
import { actionAt, fightOf, seatsAt } from "./fight.js";
import { peerPlaying } from "./peer.js";
import { ACTIONS, cpuOfEach, startHost } from "./servers.js";

/** Lengths of play, in actions. */
const [SKIRMISH, EVENING, COUNTED] = [100, 600, 1800];
const [TABLES, PERIOD_MS, LAPS] = [500, 10_000, 4];
const root = mkdtempSync(join(tmpdir(), "fracas-bench-"));

const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));

function folderOf(count, scene) {
  const [folder, text] = [mkdtempSync(join(root, "tables-")), saveScene(scene)];
  for (let table = 0; table < count; table++) writeFileSync(join(folder, `${table}.json`), text);
  return folder;
}

/** Play goes from table to table, so that each log stays near the size that it had. */
async function hostPlaying(scene, tables) {
  const server = await startHost(folderOf(tables, scene));
  const first = sockets.length;
  const seats = await Promise.all(server.tables.map(seatsAt));
  const own = sockets.slice(first);
  const bytesRead = () => own.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
  const play = (rank) => seats[Math.floor(rank / SKIRMISH) % tables][rank % 6].send(actionAt(rank));
  async function bytesOfEach() {
    const before = bytesRead();
    for (let rank = 0; rank < COUNTED; rank++) await play(rank);
    return (bytesRead() - before) / COUNTED;
  }
  function stop() {
    for (const seat of seats.flat()) seat.close();
    return server.stop();
  }
  return { server, play, bytesOfEach, stop };
}

async function crowd(scene) {
  const host = await startHost(folderOf(TABLES, scene));
  const tables = [];
  for (const table of host.tables) tables.push(await seatsAt(table));
  const changed = (seat) =>
    new Promise((resolve) => {
      const stop = seat.subscribe(() => resolve(stop()));
    });
  const delays = [];
  const start = performance.now();
  const play = async (seats, place) => {
    for (let lap = 0; lap < LAPS; lap++) {
      await sleep(start + (lap + Math.random()) * PERIOD_MS - performance.now());
      const [sent, rank] = [performance.now(), place + 6 * lap];
      // Each move goes somewhere new, so that every seat has something to see.
      const action = { ...actionAt(rank), ...(actionAt(rank).type === "move" && { y: 0.3 + lap / 10 }) };
      await Promise.all([...seats.map(changed), seats[rank % 6].send(action)]);
      delays.push(performance.now() - sent);
    }
  };
  await Promise.all(tables.map(play));
  const { megabytes } = await host.used();
  for (const seat of tables.flat()) seat.close();
  await host.stop();
  return {
    slowest: delays.sort((a, b) => a - b)[Math.ceil(0.99 * delays.length) - 1],
    usual: median(delays),
    megabytes,
  };
}

const [young, old] = [fightOf(100), fightOf(10_000)];
const peerAt = (length) => peerPlaying(mkdtempSync(join(root, "peer-")), length);
const hosts = [await hostPlaying(young, ACTIONS / SKIRMISH), await hostPlaying(old, 4)];
const contenders = [...hosts, await peerAt(SKIRMISH), await peerAt(EVENING)];
const [early, late, briefPeer, peer] = await cpuOfEach(contenders);
const [earlyBytes, lateBytes] = [await hosts[0].bytesOfEach(), await hosts[1].bytesOfEach()];
for (const { stop } of contenders) await stop();
const { slowest, usual, megabytes } = await crowd(young);
rmSync(root, { recursive: true });

const against = (value, limit, unit) => ["", `${limit} ${unit}${value < limit ? "" : " (missed)"}`];
const inMatchesOf = "Actions for each second of CPU, beside boardgame.io in matches of";
const rates = (theirs) => `${figure(1000 / early)}, against ${figure(1000 / theirs)}`;
printSection(
  "The live table",
  "Six seats a table, on loopback, with the host in a process of its own. The table is a Sorcellerie fight of 14 sheets, in which players move, attack and roll dice in turn; each action is on disk before it is answered. boardgame.io 0.50 plays one die a move, with its FlatFile store, which writes the whole log of a match at each move and flushes nothing, so it is quicker in short matches; the target is set on an evening's length. CPU times are the server's, as medians of five runs of 1,200 actions after 4,800 to warm up; the servers take turns. Bytes are those that the six seats receive.",
  ["Work", "Measured", "Ratio", "Target"],
  [
    [`${inMatchesOf} ${EVENING} moves`, rates(peer), ...atLeast(peer / early, 2)],
    [`${inMatchesOf} ${SKIRMISH} moves`, rates(briefPeer), `${figure(briefPeer / early)}×`, ""],
    ["An action after 10,000 entries, and after 100", `${ms(late)}, and ${ms(early)}`, ...atMost(late / early, 1.5)],
    [
      "Its bytes",
      `${figure(lateBytes)}, and ${figure(earlyBytes)}`,
      ...atMost(Math.round((100 * lateBytes) / earlyBytes) / 100, 1),
    ],
    [
      "500 tables, an action each every 10 s: until every seat has it",
      `${ms(usual)} as a rule, 99 % within ${ms(slowest)}`,
      ...against(slowest, 50, "ms"),
    ],
    ["The host's peak memory then", `${figure(megabytes)} MB`, ...against(megabytes, 1000, "MB")],
  ],
);
process.exit();
