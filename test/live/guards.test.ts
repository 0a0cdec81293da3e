import { request } from "node:http";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { localAddresses, urlsOf } from "../../src/cli/web/listen.ts";
import { CLOSED } from "../../src/live/protocol.ts";
import { HOST_LIMITS } from "../../src/server/limits.ts";
import { fuzz } from "../fuzz.ts";
import { brawl, hosting, placeAt, ROLL, rawSocket, refusalOf, seatAt, until } from "./hosting.ts";

const statusOf = (port, headers) =>
  new Promise((resolve) =>
    request({ host: "127.0.0.1", port, headers }, (got) => resolve(got.resume().statusCode)).end(),
  );

describe("Host and Origin", () => {
  const PROXY = "https://table.example.org/";

  it.each([
    [{ host: "192.168.1.20:4747", origin: "http://192.168.1.20:4747" }, true],
    [{ host: "[::1]:4747" }, true],
    [{ host: "laptop.local:4747", origin: "http://laptop.local:4747" }, true],
    [{ host: "table.example.org", origin: "https://table.example.org" }, true],
    [{ host: "127.0.0.1:4747", origin: "https://table.example.org" }, true],
    [{ host: "127.0.0.1:4747", origin: "https://localhost:8443", "x-forwarded-host": "localhost:8443" }, true],
    [{ host: "elsewhere.example.org:4747", origin: "http://elsewhere.example.org:4747" }, false],
    [{ host: "127.0.0.1:4747", origin: "http://elsewhere.example.org" }, false],
    [{ host: "127.0.0.1:4747", origin: "http://127.0.0.1:8000" }, false],
    [{ host: "127.0.0.1:4747", origin: "null" }, false],
  ])("%j is let in: %s", async (headers, isLetIn) => {
    const { port, link } = await hosting(brawl(), { publicUrl: PROXY });
    const opens = await rawSocket(link("Léa"), { headers }).then(
      () => true,
      () => false,
    );
    expect([await statusOf(port, headers), opens]).toEqual([isLetIn ? 200 : 403, isLetIn]);
  });
});

it.each([
  ["text that is no JSON", "{", 1008],
  ["a message with no number", "null", 1008],
  ["a message that is too long", JSON.stringify({ n: 1, request: { note: "x".repeat(20_000) } }), 1009],
])("%s closes its own socket, and no other", async (_, text, code) => {
  const { link } = await hosting(brawl());
  const [{ socket, closed }, tom] = [await rawSocket(link("Léa")), await seatAt(link("Tom"))];
  socket.send(text);
  expect(await closed).toBe(code);
  await tom.send(ROLL);
});

it("the client refuses what the host would hang up on", async () => {
  const { link } = await hosting(brawl());
  const lea = await seatAt(link("Léa"));
  expect((await refusalOf(lea.send({ ...ROLL, note: "é".repeat(9000) }))).code).toBe("too-large");
  await lea.send(ROLL);
});

it("a client of another release is told so", async () => {
  const { link } = await hosting(brawl());
  const { closed, heard } = await rawSocket(link("Léa"), { query: "" });
  expect([await closed, heard]).toEqual([CLOSED.otherRelease, []]);
});

it("a flood is cut off, with no more done than may wait", async () => {
  const { link, table } = await hosting(brawl());
  const { socket, closed } = await rawSocket(link("Léa"));
  for (let n = 1; n <= 1000; n++) socket.send(JSON.stringify({ n, request: ROLL }));
  expect(await closed).toBe(1008);
  expect(table.scene.file.log.length).toBeLessThan(100);
});

it("a link holds only so many devices", async () => {
  const { link, table } = await hosting(brawl());
  for (let count = 0; count < HOST_LIMITS.devices + 3; count++)
    await rawSocket(link("Léa"), { query: `device=d${count}` });
  expect(table.room.devices.size).toBe(HOST_LIMITS.devices);
});

it("a device that stops reading is dropped, and the others play on", async () => {
  const { link, table } = await hosting(brawl());
  const [{ socket }, master] = [
    await rawSocket(link("screen")),
    await placeAt(link("master"), { follower: { take() {} } }),
  ];
  socket.pause();
  const [device] = table.room.devices;
  const bulk = { pointed: { x: 0, y: 0, player: "x".repeat(1_000_000) } };
  await until(() => device.send(bulk) ?? !device.isOpen);
  await master.request(ROLL);
  expect(table.room.company.screen.connected).toBe(0);
});

it("whatever a request holds, it is answered, and is no fault of the host", async () => {
  const { link } = await hosting(brawl());
  const places = await Promise.all(["master", "Léa", "screen", "invite"].map((who) => placeAt(link(who))));
  const types = [
    "do",
    "follow",
    "move",
    "done",
    "door",
    "dismiss",
    "point",
    "ask",
    "admit",
    "title",
    "note",
    "set",
    "wait",
    "__proto__",
  ];
  const keys = [
    "rule",
    "actor",
    "target",
    "name",
    "input",
    "which",
    "x",
    "y",
    "dice",
    "note",
    "guest",
    "title",
    "to",
    "chain",
    "days",
  ];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("Ana", "Thug", "attack", "dice.roll", "all", 1),
  );
  const requests = fc.tuple(fc.constantFrom(...types), fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 4 }));
  const property = fc.asyncProperty(
    fc.constantFrom(...places),
    fc.oneof(
      fc.jsonValue(),
      requests.map(([type, rest]) => ({ ...rest, type })),
    ),
    async (place, sent) => {
      const answer = await place.request(sent).catch((refusal) => refusal);
      expect(answer.code).not.toBe("unavailable");
    },
  );
  await fc.assert(property, fuzz(400));
});

describe("the address that is printed", () => {
  const on = (address, internal = false) => [{ address, internal, family: address.includes(":") ? "IPv6" : "IPv4" }];
  const interfaces = {
    lo: on("127.0.0.1", true),
    docker0: on("172.17.0.1"),
    eth0: on("169.254.3.3"),
    eth1: on("fe80::1"),
    wlan0: on("192.168.1.20"),
  };

  it("is the home network's, for a server on every network", () => {
    expect(urlsOf({ address: "0.0.0.0", port: 4747 }, () => localAddresses(interfaces))).toEqual({
      here: "http://127.0.0.1:4747/",
      others: ["192.168.1.20", "169.254.3.3", "172.17.0.1"].map((address) => `http://${address}:4747/`),
    });
  });

  it("is the one asked for, otherwise", () => {
    expect(urlsOf({ address: "::1", port: 80 })).toEqual({ here: "http://[::1]:80/", others: [] });
  });
});
