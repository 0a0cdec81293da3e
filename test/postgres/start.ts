import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { alone, aptInstall, freePort, IS_DEBIAN_ROOT, onPath, runInstaller } from "../machine.ts";

const DEBIAN = "/usr/lib/postgresql";
const CONDA = resolve("node_modules/.cache/postgresql");

function installed() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folders = [process.env.FRACAS_POSTGRES ?? [], debian, join(CONDA, "bin"), onPath("initdb").map(dirname)].flat();
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

function findPostgres() {
  if (installed()) return installed();
  if (IS_DEBIAN_ROOT) aptInstall("postgresql");
  else if (onPath("micromamba").length > 0)
    runInstaller("micromamba", "create", "-y", "-p", CONDA, "-c", "conda-forge", "postgresql");
  return installed();
}

/** PostgreSQL refuses to run as root. */
function ownerOf(folder) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

async function whenReady(url, server) {
  for (;;) {
    const client = new pg.Client(url);
    if (
      await client.connect().then(
        () => true,
        () => false,
      )
    )
      return client.end();
    if (server.exitCode !== null) throw new Error("PostgreSQL has stopped.");
    await sleep(50);
  }
}

/** Starts a server of its own for this project's tests, on loopback. */
export default async function start(project) {
  const programs = await alone(findPostgres).catch(console.error);
  if (!programs) {
    const lack = "No PostgreSQL was found or could be installed; set FRACAS_POSTGRES to the folder of its initdb.";
    if (process.env.FRACAS_SKIP_NOTHING) throw new Error(lack);
    console.warn(`\n${lack} The tests of the "postgres" project are SKIPPED.\n`);
    return project.provide("postgres", null);
  }
  const [data, port] = [mkdtempSync(join(tmpdir(), "fracas-postgres-")), await freePort()];
  const options = { ...ownerOf(data), cwd: data, stdio: "ignore" };
  execFileSync(
    join(programs, "initdb"),
    ["-D", data, "-U", "fracas", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"],
    options,
  );
  const server = spawn(
    join(programs, "postgres"),
    ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-k", "", "-F"],
    options,
  );
  const url = `postgres://fracas@127.0.0.1:${port}/postgres`;
  await whenReady(url, server);
  project.provide("postgres", url);
  return async () => {
    server.kill("SIGQUIT");
    await once(server, "exit");
    rmSync(data, { recursive: true });
  };
}
