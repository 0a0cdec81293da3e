import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PLAYS } from "../../src/games/plays.ts";
import { readLink } from "../../src/live/link.ts";
import { backdropFor, callsFor, createScene, readPicture, viewFor, viewScene } from "../../src/scenes.ts";
import { slowFuzz } from "../fuzz.ts";
import { answered, playable, someAction, steps } from "../scene/random-play.ts";
import { after, brawl, hosting, placeAt, rawSocket, relayTo, seatAt, until } from "./hosting.ts";

const PLAYERS = ["Léa", "Tom"];
const isWraith = (name) => /Wraith/.test(name ?? "");

/** The example, with a hidden twin of whatever stands on the map, notes on all, and a scene in preparation. */
function haunted(game) {
  const scene = createScene({ example: game, seed: 987654321, title: "Wraith title" });
  const { entities } = viewScene(scene);
  const people = playable(scene);
  const twins = entities
    .filter(({ fields }) => fields.x !== undefined && !fields.points)
    .map(({ name, kind, fields }) => {
      const unlinked = Object.entries(fields).filter(
        ([field]) =>
          !["lane", "along", "oncoming"].includes(field) && !scene.kit.links(kind).some((link) => link.field === field),
      );
      return {
        name: `Wraith ${name}`,
        kind,
        fields: { ...Object.fromEntries(unlinked), x: fields.x + 1, hidden: true },
      };
    });
  return after(
    scene,
    { type: "import", entities: twins },
    ...entities.map(({ name }) => ({ type: "set", name, fields: { notes: "Wraith story" } })),
    ...[people[0], people.at(-1)].map(({ name }, rank) => ({ type: "set", name, fields: { player: PLAYERS[rank] } })),
    { type: "dice", player: "Tom", physical: true },
    { type: "add-scene", title: "Wraith lair" },
  );
}

/** Taking the veil off is the game master's right, so these steps are left out. */
function unveils(scene, action, step) {
  if (["set", "move", "remove", "rename"].includes(action.type) && isWraith(action.name)) return true;
  const isNew = ({ name }) => isWraith(name) && !scene.state.ids.has(name);
  return viewScene(answered(scene, action, step[3])?.scene ?? scene).entities.some(isNew);
}

/** A player can't know a hidden name, so they try one that is a letter off: it must not be the nearest. */
const misspelt = (action) => JSON.parse(JSON.stringify(action).replaceAll("Wraith", "Wraikh"));

/** Something that a player's own entity could do, alone or to anyone. */
function ownAction(scene, player, [move, first, second]) {
  const { entities } = viewScene(scene);
  const own = entities.find(({ fields }) => fields.player === player)?.name;
  const calls = own ? [...callsFor(scene, own), ...callsFor(scene, own, entities[first % entities.length].name)] : [];
  const actions = [
    { type: "do", ...calls[second % calls.length], chain: second % 2 === 0 },
    { type: "follow", which: second % 2 ? 1 : "all" },
    { type: "move", name: own, x: first % 12, y: second % 12 },
    { type: "done" },
  ];
  return actions[Math.max(0, (move % 7) - 3)];
}

describe.each(PLAYS.map(({ game }) => game.id))("in %s", (game) => {
  it("no byte that players are sent holds a secret, and each view is their projection", async () => {
    const { table, link, port } = await hosting(haunted(game));
    const relay = await relayTo(port);
    const master = await placeAt(link("master"));
    const viewers = [...PLAYERS.map((player) => ({ player })), {}];
    const seats = await Promise.all(
      viewers.map(({ player = "screen" }) => placeAt(relay.through(link(player)), { lang: "fr" })),
    );
    await (await placeAt(relay.through(link("invite")))).request({ type: "ask", name: "Zoé" });
    const done = { master: 0, player: 0 };
    const attempt = (place, request, who) =>
      place.request(request).then(
        () => done[who]++,
        () => {},
      );

    for (const [rank, step] of fc.sample(steps, slowFuzz(6)).flat().entries()) {
      const action = someAction(table.scene, step);
      if (!action || unveils(table.scene, action, step)) continue;
      const own = ownAction(table.scene, PLAYERS[rank % 2], step);
      for (const tried of [action, own, { ...own, dice: [] }])
        await attempt(seats[rank % 2], misspelt(tried), "player");
      if (!unveils(table.scene, action, step))
        await attempt(master, { ...action, note: "Wraith note", secret: rank % 7 === 0 }, "master");
      if (rank % 11 === 10) await attempt(master, { type: "undo" }, "master");
      if (rank % 40 === 39) relay.cut();
      for (const [seat, place] of seats.entries()) {
        // Any answer comes after all that the seat was due.
        await place.request({ type: "nothing" }).catch(() => {});
        expect(place.get().view).toEqual(viewFor(table.scene, viewers[seat], "fr"));
      }
    }

    const secrets = [
      "Wraith",
      "987654321",
      ...["master", "invite", "screen", ...PLAYERS].map((who) => readLink(link(who)).secret),
    ];
    expect(secrets.filter((secret) => relay.recorded().includes(secret))).toEqual([]);
    expect(relay.recorded()).not.toMatch(/"(id|ids|audience|revision|seed|notes?)":/);
    expect([done.master > 20, done.player > 5, relay.recorded().length > 20_000]).toEqual([true, true, true]);
  });
});

it("what a player doesn't know of sends them nothing at all", async () => {
  const { link } = await hosting(brawl());
  const [master, lea] = [await seatAt(link("master")), await rawSocket(link("Léa"))];
  await master.send({ type: "move", name: "Lurker", x: 3, y: 3 });
  await master.send({ type: "set", name: "Thug", fields: { life: 776, notes: "Changed sides" } });
  await master.send({ type: "do", rule: "dice.roll", input: { expression: "d6" }, secret: true });
  await master.send({ type: "next" });
  const views = () => lea.heard.flatMap(({ view }) => view ?? []);
  await until(() => views().some(({ round }) => round?.is === 2));
  // The first, the thug's scratch, and the new round.
  expect(views()).toHaveLength(3);
  expect(JSON.stringify(lea.heard)).not.toMatch(/77[67]/);
});

it("a picture goes only to those whose view has it, and comes only from the game master", async () => {
  const { link, base } = await hosting(brawl());
  const master = await seatAt(link("master"));
  const ask = (who, id, init) =>
    fetch(`${base}live/pictures/${id}`, {
      ...init,
      headers: { authorization: `Bearer ${readLink(link(who)).secret}` },
    });
  const [face, map] = ["icon-192.png", "icon-512.png"].map((name) =>
    readPicture(readFileSync(`src/web/public/${name}`)),
  );
  const statuses = (id) =>
    Promise.all(["master", "Léa", "screen", "invite"].map(async (who) => (await ask(who, id)).status));
  expect((await ask("Léa", "", { method: "POST", body: face.bytes })).status).toBe(403);
  expect((await ask("master", "", { method: "POST", body: "<svg/>" })).status).toBe(400);
  for (const { bytes } of [face, map]) await ask("master", "", { method: "POST", body: bytes });
  await master.send({ type: "set", name: "Lurker", fields: { portrait: face.id } });
  await master.send({ type: "backdrop", backdrop: backdropFor(map, 10) });
  expect([await statuses(face.id), await statuses(map.id), await statuses("..%2Fcampaign.json")]).toEqual([
    [200, 403, 403, 403],
    [200, 200, 200, 403],
    [403, 403, 403, 403],
  ]);
  expect(Buffer.from(await (await ask("Léa", map.id)).arrayBuffer()).equals(map.bytes)).toBe(true);
});
