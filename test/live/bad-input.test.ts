import { once } from "node:events";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readLink } from "../../src/live/link.ts";
import { readPicture } from "../../src/scene/pictures/picture.ts";
import { openScene, saveScene, viewScene } from "../../src/scenes-api.ts";
import { scratchFolder } from "../cli/fracas.ts";
import { damaged, torn } from "../damage.ts";
import { fuzz, slowFuzz } from "../fuzz.ts";
import { line, png } from "../scene/maps.ts";
import { brawl, hostCommand, hosting, ROLL, rawSocket, seatAt } from "./hosting.ts";

const REQUESTS = [
  { ...ROLL, dice: [3], seed: 1, note: "Luck", chain: true },
  { type: "do", rule: "attack", actor: "Ana", target: "Thug", input: { skill: 50 } },
  { type: "set", name: "Ana", fields: { life: 3, notes: "Hurt" }, by: { x: 1 } },
  { type: "move", name: "Ana", x: 1, y: 2 },
  { type: "add", name: "Dog", kind: "character", count: 2, fields: { x: 1, y: 1 } },
  { type: "map", walls: [line("3 -2; 3 2")], doors: [{ points: line("3 0; 3 1"), open: true }] },
  { type: "follow", which: 1, input: {} },
  { type: "point", x: 1, y: 2 },
  { type: "ask", name: "Zoé" },
  { type: "admit", guest: 1 },
  { type: "title", title: "Rixe" },
  { type: "undo" },
];

// `hosting` fails the test if the host reports any fault of its own.
it("a damaged message is answered or closes its socket, and the table stays whole", async () => {
  const { link, home, table, close } = await hosting(brawl());
  const messages = fc.oneof(
    ...REQUESTS.map((request) => damaged({ n: 1, request }).map((one) => JSON.stringify(one))),
    torn(Buffer.from(JSON.stringify({ n: 1, request: ROLL }))),
  );
  let devices = 0;
  const property = fc.asyncProperty(
    fc.constantFrom("master", "Léa", "screen", "invite"),
    messages,
    async (who, sent) => {
      const { socket, closed, answers } = await rawSocket(link(who), { query: `device=d${devices++}` });
      socket.send(sent);
      while (answers().length === 0 && socket.readyState === socket.OPEN)
        await Promise.race([once(socket, "message"), closed]);
      expect(answers()[0]?.refusal?.code).not.toBe("unavailable");
      socket.terminate();
    },
  );
  await fc.assert(property, slowFuzz(100));
  const shown = viewScene(table.scene);
  await close();
  expect(viewScene(openScene(readFileSync(home)))).toEqual(shown);
});

it("a wrong address or a damaged upload is refused, and the host plays on", async () => {
  const { url, owner } = await hostCommand(scratchFolder());
  const send = (path, secret, options) =>
    fetch(`${url}live/${path}`, { headers: { authorization: `Bearer ${secret}` }, ...options });
  const campaign = Buffer.from(saveScene(brawl()));
  const { secret } = await (await send("tables", readLink(owner).secret, { method: "POST", body: campaign })).json();
  const pieces = ["tables", "pictures/", readPicture(png(2, 2)).id, "/", "%", "%00", "?", "é", "__proto__"];
  const paths = fc.oneof(
    fc.constantFrom("tables", "pictures/"),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 3 }),
  );
  const options = fc.oneof(
    fc.record({ method: fc.constantFrom("GET", "HEAD", "DELETE") }),
    fc.record({ method: fc.constant("POST"), body: fc.oneof(torn(campaign), torn(png(2, 2))) }),
  );
  const secrets = fc.constantFrom(secret, readLink(owner).secret, "");
  const property = fc.asyncProperty(paths, secrets, options, async (...request) => {
    const response = await send(...request);
    await response.arrayBuffer();
    expect([200, 400, 403, 413]).toContain(response.status);
  });
  await fc.assert(property, fuzz(150));
  await (await seatAt(`${url}#/live/${secret}`)).send(ROLL);
});
