import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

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

/** The server's CPU time for each of `count` actions, in milliseconds, after as many to warm up. */
export async function cpuOfEach(server, count, play) {
  for (let rank = 0; rank < count; rank++) await play(rank);
  const before = await server.used();
  for (let rank = count; rank < 2 * count; rank++) await play(rank);
  return ((await server.used()).cpu - before.cpu) / count;
}
