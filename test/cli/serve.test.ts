import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { MAIN, scratchFolder, start } from "./fracas.ts";

const APP = { "index.html": "<h1>App</h1>", "sw.js": "", "manifest.webmanifest": "{}", "assets/app-1a2b.js": "1234" };

/** A copy of the command, beside a stand-in for the app. */
function installation(files: Record<string, string> = APP): string {
  const root = scratchFolder();
  cpSync(dirname(MAIN), join(root, "cli"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, "web", path)), { recursive: true });
    writeFileSync(join(root, "web", path), text);
  }
  return join(root, "cli", "main.js");
}

async function serve() {
  const server = start("serve --port 0", {}, installation());
  const [address] = await vi.waitUntil(() => /http:\S+/.exec(server.printed.stdout), { timeout: 60_000 });
  return { ...server, url: new URL(address) };
}

test("serves the app on the loopback address, under a policy that names no other host", async () => {
  const { url } = await serve();
  const page = await fetch(url);
  expect(url.hostname).toBe("127.0.0.1");
  expect(await page.text()).toBe(APP["index.html"]);
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'self'/);
  expect(page.headers.get("content-security-policy")).not.toMatch(/http|\*|unsafe-eval|script-src/);
});

test("gives each file its type, and lets only hashed files be kept unchecked", async () => {
  const { url } = await serve();
  for (const [path, type, caching] of [
    ["", "text/html", "no-cache"],
    ["sw.js", "text/javascript", "no-cache"],
    ["manifest.webmanifest", "application/manifest+json", "no-cache"],
    ["assets/app-1a2b.js", "text/javascript", "immutable"],
  ]) {
    const { headers } = await fetch(url + path);
    expect(headers.get("content-type")).toContain(type);
    expect(headers.get("cache-control")).toContain(caching);
  }
});

test("gives nothing but the app's files, and outlives odd requests", async () => {
  const { url } = await serve();
  const statusOf = (path: string, headers = {}) =>
    new Promise((done) => get(url, { path, headers }, (response) => done(response.resume().statusCode)));
  for (const path of ["/../cli/main.js", "/%2e%2e/cli/main.js", "/assets/", "/%", "/%00", "/constructor"]) {
    expect([path, await statusOf(path)]).toEqual([path, 404]);
  }
  expect(await statusOf("/assets/app-1a2b.js", { range: "bytes=3-1" })).toBe(200);
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
});

test("says plainly that the port is taken", async () => {
  const { url } = await serve();
  const { status, stderr } = await start(`serve --port ${url.port}`, {}, installation()).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^Port ${url.port} is already in use.*\n$`));
});

test("refuses a port that is none, and says when the app is not built", async () => {
  const unbuilt = installation({});
  const said = (text: string) => expect.stringContaining(text);
  expect(await start("serve --port 70000", {}, unbuilt).ended).toMatchObject({ status: 2, stderr: said("(--port)") });
  expect(await start("serve --port 0", {}, unbuilt).ended).toMatchObject({ status: 1, stderr: said("not built") });
});

test("ends quietly on Ctrl-C", async () => {
  const { child, ended } = await serve();
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ signal: "SIGINT", stderr: "" });
});
