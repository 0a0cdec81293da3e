import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { readLink } from "../../../src/live/link.ts";
import { unpackScene } from "../../../src/scenes.ts";
import { scratchFolder } from "../../cli/fracas.ts";
import { brawl, fileOf, hostCommand } from "../../live/hosting.ts";
import { eventually, press, textOf, useApp, visit } from "../browser.ts";
import { downloaded, openFile, pick, SCENES, undo } from "../scenes/table.ts";
import { LOCAL_NAME, onLocalName, SMALL_PHONE, tab } from "./phones.ts";

const open = useApp([LOCAL_NAME]);

const PORTRAIT = "src/web/public/icon-192.png";

/** Serves a host under /games/, and notes every address that is asked of it. */
async function proxyTo(port) {
  const asked = [];
  const pathOf = ({ url }) => asked.push(url) && url.replace(/^\/games\//, "/");
  const server = createServer((from, to) => {
    if (!from.url.startsWith("/games/")) return to.writeHead(404).end();
    const options = { host: "127.0.0.1", port, path: pathOf(from), method: from.method, headers: from.headers };
    from.pipe(request(options, (answer) => answer.pipe(to.writeHead(answer.statusCode, answer.headers))));
  });
  server.on("upgrade", (from, near) => {
    const far = connect(port, "127.0.0.1");
    const headers = Object.entries(from.headers).map((pair) => `${pair.join(": ")}\r\n`);
    far.write(`GET ${pathOf(from)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    for (const socket of [near, far]) socket.on("error", () => {});
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { asked, through: (link) => onLocalName(link).replace(`:${port}/`, `:${server.address().port}/games/`) };
}

it("takes a campaign to a host and back with its pictures, under a proxy's sub-path", async () => {
  const host = await hostCommand(scratchFolder());
  const proxy = await proxyTo(host.port);
  const master = await open(proxy.through(host.owner));
  await visit(master, SCENES);
  await openFile(master, fileOf(brawl()));
  await press(master, "Invite players");
  await textOf(master.getByRole("dialog")).toContain("npm run host");
  await press(master, "Close");

  await visit(master, new URL(host.owner).hash);
  await press(master, "Host Rixe");
  await master.locator(".players-button").waitFor();
  await pick(master, "Ana");
  await master.getByLabel("Portrait").setInputFiles(PORTRAIT);
  await master.locator(".token image").waitFor();
  await undo(master);
  await textOf(master.locator(".toast")).toMatch(/^Undone: .*Ana/);
  await press(master, "Redo");

  await press(master, /^Players/);
  const seat = master.getByRole("region", { name: "Léa" });
  await seat.getByText("Link", { exact: true }).click();
  const link = await seat.locator(".shared-link").getAttribute("data-link");
  const lea = await open(proxy.through(link), { ...SMALL_PHONE, locale: "fr-FR" });
  await eventually(() => lea.locator(".token image").getAttribute("href")).toMatch(/^blob:/);
  await tab(lea, "Fiche");
  await textOf(lea.locator(".own-sheet")).toContain("30 sur 30");

  const secrets = [host.owner, master.url(), link].map((one) => readLink(one).secret);
  const exported = readFileSync(await downloaded(master, "Export"));
  const { scene, pictures } = unpackScene(exported);
  expect(pictures.map(({ bytes }) => bytes.length)).toEqual([readFileSync(PORTRAIT).length]);

  await press(master, "Copy into this browser");
  await master.locator(".save-notices[data-state=saved]").waitFor({ state: "attached" });
  await master.reload();
  await master.locator(".token image").waitFor();
  const stored = await master.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  for (const secret of secrets) expect(JSON.stringify([proxy.asked, scene.file, stored])).not.toContain(secret);
});
