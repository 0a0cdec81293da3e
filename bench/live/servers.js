import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { median } from "../lib/report.js";

/** Starts a server that prints one line of JSON when it is ready. `used` gives its CPU time so far, and its peak memory. */
export async function startServer(script, words) {
  const execArgv = [
    "--require",
    join(import.meta.dirname, "meter.cjs"),
    ...(process.env.FRACAS_BENCH_FLAGS?.split(" ") ?? []),
  ];
  const child = fork(script, words, { execArgv, stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const [line] = await once(createInterface(child.stdout), "line");
  const used = async () => {
    child.send("used");
    return (await once(child, "message"))[0];
  };
  const stop = () => child.kill() && once(child, "exit");
  return { ...JSON.parse(line), used, stop };
}

export const startHost = (path) =>
  startServer(join(import.meta.dirname, "../../dist/cli/main.js"), [
    "host",
    path,
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--json",
  ]);

const [WARM_UP, RUNS, RUN] = [4, 5, 1200];
export const ACTIONS = (WARM_UP + RUNS) * RUN;

/** Each server's CPU time for an action, in milliseconds, once it is warm. They take turns, a run at a time. */
export async function cpuOfEach(contenders) {
  const times = contenders.map(() => []);
  for (let run = 0; run < WARM_UP + RUNS; run++)
    for (const [place, { server, play }] of contenders.entries()) {
      const before = await server.used();
      for (let count = 0; count < RUN; count++) await play(run * RUN + count);
      if (run >= WARM_UP) times[place].push(((await server.used()).cpu - before.cpu) / RUN);
    }
  return times.map(median);
}
