import { describe, expect, it } from "vitest";
import { readLink } from "../../src/live/link.ts";
import { HOST_LIMITS } from "../../src/server/limits.ts";
import { brawl, hosting, placeAt, ROLL, refusalOf, seatAt, until } from "./hosting.ts";

async function evening() {
  const host = await hosting(brawl());
  const master = await placeAt(host.link("master"));
  const company = () => master.get().company;
  await until(company);
  return { ...host, master, company };
}

it("every link has 128 random bits or more, in its fragment", async () => {
  const { link } = await evening();
  const urls = ["master", "screen", "invite", "Léa", "Tom"].map((who) => new URL(link(who)));
  expect(new Set(urls.map(({ hash }) => hash)).size).toBe(5);
  for (const url of urls) {
    expect(url.pathname + url.search).toBe("/");
    expect(Buffer.from(readLink(url.href).secret, "base64url").length).toBeGreaterThanOrEqual(16);
  }
});

describe("a guest", () => {
  it("is admitted, and then given a character", async () => {
    const { link, master, company } = await evening();
    const joining = seatAt(link("invite"), { name: " Zoé " });
    await until(() => company().guests.length > 0);
    expect(company().guests).toEqual([{ id: expect.any(Number), name: "Zoé" }]);
    await master.request({ type: "admit", guest: company().guests[0].id });
    const zoe = await joining;
    await master.request({ type: "set", name: "Thug", fields: { player: "zoe" } });
    await until(() => zoe.view.entities.some(({ own }) => own));
    expect(company().seats.map(({ player, connected }) => [player, connected])).toEqual([
      ["Léa", 0],
      ["Tom", 0],
      ["Zoé", 1],
    ]);
  });

  it("who gives a player's name is shown as asking for that seat, and can be turned away", async () => {
    const { link, master, company } = await evening();
    const joining = refusalOf(seatAt(link("invite"), { name: "LEA" }));
    await until(() => company().guests.length > 0);
    expect(company().guests[0].seat).toBe("Léa");
    await master.request({ type: "turn-away", guest: company().guests[0].id });
    expect([(await joining).code, company().guests]).toEqual(["not-allowed", []]);
  });

  it("can't change their name under the game master's finger", async () => {
    const { link, master, company } = await evening();
    const guest = await placeAt(link("invite"));
    await guest.request({ type: "ask", name: "Zoé" });
    const { id } = await until(() => company().guests[0]);
    await guest.request({ type: "ask", name: "Léa" });
    expect((await refusalOf(master.request({ type: "admit", guest: id }))).code).toBe("not-allowed");
    expect(guest.get()).toEqual({ online: true, standing: { role: "guest", paused: false } });
  });

  it("waits in a line that has an end", async () => {
    const { link } = await evening();
    const ask = async () => (await placeAt(link("invite"))).request({ type: "ask", name: "Zoé" });
    await Promise.all(Array.from({ length: HOST_LIMITS.guests }, ask));
    expect((await refusalOf(ask())).code).toBe("too-large");
  });
});

it("a player named on a sheet gets a seat", async () => {
  const { master, company } = await evening();
  await master.request({ type: "set", name: "Thug", fields: { player: "Max" } });
  expect(company().seats.map(({ player }) => player)).toEqual(["Léa", "Tom", "Max"]);
});

it.each([
  ["Léa", { player: "léa" }],
  ["screen", { link: "screen" }],
  ["invite", { link: "invite" }],
])("the link of %s can be revoked, which closes it and makes another", async (who, which) => {
  const { link, master } = await evening();
  const [old, place, tom] = [link(who), await placeAt(link(who)), await seatAt(link("Tom"))];
  await master.request({ type: "revoke", ...which });
  await until(() => place.get().ending);
  expect((await placeAt(old)).get().ending.code).toBe("not-allowed");
  expect((await placeAt(link(who))).get().online && tom.online).toBe(true);
});

it("a pause holds the players, and not the game master", async () => {
  const { link, master } = await evening();
  const lea = await placeAt(link("Léa"));
  await master.request({ type: "pause", paused: true });
  expect((await refusalOf(lea.request(ROLL))).describe("fr")).toBe("Le MJ a mis la table en pause.");
  expect(lea.get().standing.paused).toBe(true);
  await master.request(ROLL);
  await master.request({ type: "pause", paused: false });
  await lea.request(ROLL);
});

it("pointing reaches the table and not the door, and is no entry of the log", async () => {
  const { link, master, table } = await evening();
  const [lea, guest, { log }] = [await placeAt(link("Léa")), await placeAt(link("invite")), table.scene.file];
  await lea.request({ type: "point", x: 2, y: -1, more: "x" });
  expect(await until(() => master.get().pointed)).toEqual({ x: 2, y: -1, player: "Léa" });
  await guest.request({ type: "ask", name: "Zoé" });
  expect([guest.get().pointed, table.scene.file.log]).toEqual([undefined, log]);
});
