import fc from "fast-check";
import { expect, it } from "vitest";
import { join } from "../../src/live/in-node.ts";
import { patchBetween, patched } from "../../src/live/patch.ts";
import { viewFor } from "../../src/scenes-api.ts";
import { fuzz } from "../fuzz.ts";
import { brawl, hosting, ROLL, rawSocket, refusalOf, relayTo, seatAt, until } from "./hosting.ts";

const MOVE = { type: "move", name: "Ana", x: 0, y: 3 };
const rollsOf = ({ scene }) => scene.file.log.filter(({ played }) => played).length;

it("a patch turns any view into any other, and is nothing between equal ones", () => {
  const item = fc.oneof(
    fc.nat(3),
    fc.constant(null),
    fc.record({ is: fc.nat(2) }),
    fc.array(fc.nat(1), { maxLength: 2 }),
  );
  const view = fc.dictionary(fc.constantFrom("a", "b", "c"), fc.oneof(item, fc.array(item)), { noNullPrototype: true });
  const sent = (value) => JSON.parse(JSON.stringify(value));
  const property = fc.property(view, view, (before, after) => {
    expect(patched(sent(before), sent(patchBetween(before, after) ?? {}))).toEqual(after);
    expect(patchBetween(before, sent(before))).toBeUndefined();
  });
  fc.assert(property, fuzz(2000));
});

it("a patch names a long list's unchanged items by their place, even when they are copies that have shifted", () => {
  const walls = Array.from({ length: 1000 }, (_, rank) => ({ name: `Wall ${rank}`, open: undefined }));
  const copies = walls.slice(1).map(({ name }) => ({ name }));
  expect(patchBetween({ walls }, { walls: walls.slice(1) })).toEqual({ walls: [[1, 999]] });
  expect(patchBetween({ walls }, { walls: copies }).walls.length).toBeLessThan(10);
  expect(patchBetween({ walls: walls.slice(1) }, { walls: copies })).toBeUndefined();
});

it("each seat has its own projection, as soon as its action is answered", async () => {
  const { table, link } = await hosting(brawl());
  const [lea, tom, screen] = await Promise.all([
    seatAt(link("Léa"), { lang: "fr" }),
    seatAt(link("Tom")),
    seatAt(link("screen")),
  ]);
  const seen = [];
  tom.subscribe((view) => seen.push(view));
  await lea.send(MOVE);
  expect(lea.view.entities[0].place).toEqual({ x: 0, y: 3 });
  expect(lea.view).toEqual(viewFor(table.scene, { player: "Léa" }, "fr"));
  await until(() => seen.length > 0 && screen.view.entities[0].place.y === 3);
  expect(seen).toEqual([viewFor(table.scene, { player: "Tom" })]);
  expect(screen.view).toEqual(viewFor(table.scene, {}));
});

it("the game master's link sees whole sheets, the hidden and the notes", async () => {
  const { link } = await hosting(brawl());
  const { entities } = (await seatAt(link("master"))).view;
  expect(entities.map(({ name, whole }) => [name, whole])).toEqual(
    ["Ana", "Bob", "Thug", "Lurker"].map((name) => [name, true]),
  );
  expect(entities[2].fields).toMatchObject({ life: 777, notes: "Paid by the mayor" });
});

it("join says why it can't", async () => {
  const { link, port } = await hosting(brawl());
  const relay = Object.assign(await relayTo(port), { isDown: true });
  expect(await refusalOf(join(`${link("Léa")}x`))).toMatchObject({ code: "not-allowed" });
  expect(await refusalOf(join(link("Léa").split("#")[0]))).toMatchObject({ code: "bad-input", field: "link" });
  expect(await refusalOf(join(link("invite")))).toMatchObject({ code: "bad-input", field: "name" });
  expect(await refusalOf(join(relay.through(link("Léa"))))).toMatchObject({ code: "unavailable" });
});

it("actions wait through a cut, and happen in order", async () => {
  const { table, link, port } = await hosting(brawl());
  const relay = await relayTo(port);
  const lea = await seatAt(relay.through(link("Léa")));
  Object.assign(relay, { isDown: true }).cut();
  await until(() => !lea.online);
  const sent = [1, 2, 3].map((y) => lea.send({ ...MOVE, y }));
  relay.isDown = false;
  await Promise.all(sent);
  const moves = table.scene.file.log.flatMap(({ by, changes }) => (by.player ? changes.map(({ to }) => to) : []));
  expect([moves, lea.online]).toEqual([[1, 2, 3], true]);
});

it("an action whose answer was lost happens once", async () => {
  const { table, link, port } = await hosting(brawl());
  const relay = await relayTo(port);
  const lea = await seatAt(relay.through(link("Léa")));
  relay.isDeaf = true;
  const sent = lea.send(ROLL);
  await until(() => rollsOf(table) === 1);
  Object.assign(relay, { isDeaf: false }).cut();
  await sent;
  expect([rollsOf(table), lea.view.log.at(-1).rule]).toEqual([1, "dice.roll"]);
});

it("a message sent twice happens once, and no seat can answer for another", async () => {
  const { table, link } = await hosting(brawl());
  const [lea, tom] = [await rawSocket(link("Léa")), await rawSocket(link("Tom"))];
  for (const { socket } of [lea, lea, tom]) socket.send(JSON.stringify({ n: 1, request: ROLL }));
  await until(() => lea.answers().length + tom.answers().length === 3);
  expect(table.scene.file.log.flatMap(({ by }) => by.player ?? []).sort()).toEqual(["Léa", "Tom"]);
});

it("a seat whose line has gone silent notices, and catches up", async () => {
  const { link, port } = await hosting(brawl());
  const relay = await relayTo(port);
  const [tom, master] = [await seatAt(relay.through(link("Tom"))), await seatAt(link("master"))];
  const states = [];
  tom.subscribe(() => states.push(tom.online));
  relay.silence();
  await master.send(MOVE);
  await until(() => tom.view.entities[0].place.y === 3);
  expect(states).toEqual([false, true]);
});

it("a closed seat refuses what it was waiting to send, and what comes after", async () => {
  const { link } = await hosting(brawl());
  const lea = await seatAt(link("Léa"));
  const waiting = refusalOf(lea.send(ROLL));
  lea.close();
  expect([(await waiting).code, (await refusalOf(lea.send(ROLL))).code]).toEqual(["not-allowed", "not-allowed"]);
});
