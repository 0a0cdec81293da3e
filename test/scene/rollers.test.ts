import { describe, expect, it } from "vitest";
import { act, openScene, saveScene, viewFor, viewScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "./table.ts";

const ALL = { type: "follow", which: "all" };

it("a machine's roll is its driver's, or else its own player's, or else its owner's", () => {
  const play = table({ game: "deadlands" });
  play.add("Ada", "character", { player: "Léa" });
  play.add("Eli", "character", { player: "Tom" });
  play.add("Wagon", "vehicle", { driver: "Ada", player: "Zoé", owner: "Eli" });
  play.next();
  const roller = () => play.due().find(({ actor }) => actor === "Wagon").player;
  expect(roller()).toBe("Léa");
  play.set("Ada", { player: null });
  expect(roller()).toBe("Zoé");
  play.set("Wagon", { player: null });
  expect(roller()).toBe("Tom");
});

describe("following all", () => {
  function newRound() {
    const play = table({ example: "deadlands" });
    play.set("Ada", { player: "Léa" });
    play.next();
    return play;
  }
  const dealt = (play) => play.view().entities.flatMap(({ name, fields }) => (fields.cardsDealt >= 0 ? name : []));

  it("leaves a player's rolls, their share of the deal too, and says whose they are", () => {
    const play = newRound();
    const { blocked } = play.act(ALL);
    expect(dealt(play)).toEqual(["Eli", "Crowe", "Dutch"]);
    expect(blocked.map(({ player }) => player)).toEqual(["Léa", "Léa"]);
    expect(play.due().map(({ actor, player }) => `${actor} ${player}`)).toEqual(["Ada Léa", "Tortoise Léa"]);
    expect(viewFor(play.scene, { player: "léa" }).due).toHaveLength(2);
    expect(play.act(ALL).entries).toEqual([]);
  });

  it("rolls them when the game master says so, once, though a round has gone by", () => {
    const play = newRound();
    play.act(ALL);
    play.next();
    const { entries } = play.act({ ...ALL, forPlayers: true });
    expect(entries.filter(({ played }) => played.actor === "Ada")).toHaveLength(1);
    expect(play.due()).toEqual([]);
  });

  it("with forPlayers, draws as a scene with no player does", () => {
    const plain = table({ example: "deadlands" });
    plain.next();
    const draws = ({ entries }) => entries.map(({ played }) => played.draws);
    expect(draws(newRound().act({ ...ALL, forPlayers: true }))).toEqual(draws(plain.act(ALL)));
  });
});

describe("a blast", () => {
  const AT = { explosive: "Grenade offensive", x: 0, y: 0 };
  const BLAST = { type: "do", rule: "explosion", input: AT };
  function room(player) {
    const play = table({ game: "sorcellerie" });
    play.add("Ada", "character", { life: 900, dodge: 4, x: 1, y: 0, player });
    play.add("Bob", "character", { life: 900, dodge: 4, x: 2, y: 0 });
    return play;
  }
  const rolled = ({ entries }) =>
    entries.flatMap(({ played }) =>
      played?.draws.length ? `${played.request.rule} ${played.actor ?? played.target}` : [],
    );
  const share = (name) => [`sorcellerie.dodge ${name}`, `sorcellerie.explosion ${name}`];

  it.each([BLAST, { ...BLAST, rule: "throw", actor: "Bob", chain: true }])(
    "leaves a player her dodge: $rule",
    (blast) => {
      const play = room("Léa");
      expect(rolled(play.act(blast))).toEqual(share("Bob"));
      expect(play.due()).toMatchObject([{ target: "Ada", player: "Léa" }]);
      expect(play.act(ALL).entries).toEqual([]);

      play.act({ type: "move", name: "Ada", x: 500, y: 0 });
      const hers = act(openScene(saveScene(play.scene)), ALL, { player: "Léa" });
      expect(rolled(hers)).toEqual(share("Ada"));
      expect(hers.entries[1].played.request.input.distance).toBe(1);
      expect(viewScene(hers.scene).due).toEqual([]);
    },
  );

  it("is owed as often as it goes off", () => {
    const play = room("Léa");
    play.act(BLAST);
    play.act(BLAST);
    expect(rolled(play.act({ ...ALL, forPlayers: true }))).toEqual([...share("Ada"), ...share("Ada")]);
  });

  it("with forPlayers, draws as with no player", () => {
    const draws = ({ entries }) => entries.map(({ played }) => played.draws);
    expect(draws(room("Léa").act({ ...BLAST, forPlayers: true }))).toEqual(draws(room().act(BLAST)));
  });
});

describe("the choice of dice", () => {
  const ATTACK = { type: "do", rule: "attack", actor: "Bob", target: "Ada", input: { defend: "dodge" } };
  function duel() {
    const play = table({ game: "sorcellerie" });
    play.add("Ada", "character", { life: 30, dodge: 4, player: "Léa" });
    play.add("Bob", "character", { life: 30, weapon: "knife", base: 6, player: "Tom" });
    play.act({ type: "dice", player: "lea", physical: true });
    return play;
  }

  it("is each player's, and is kept in the scene", () => {
    const scene = openScene(saveScene(duel().scene));
    expect(viewScene(scene).players).toEqual([
      { name: "Léa", physicalDice: true },
      { name: "Tom", physicalDice: false },
    ]);
    expect(["Léa", "Tom"].map((player) => viewFor(scene, { player }).physicalDice)).toEqual([true, false]);
    expect(refusalOf(() => act(scene, { type: "dice", player: "Zoé", physical: true })).field).toBe("player");
  });

  it("asks by name for the physical dice alone, within one action", () => {
    const play = duel();
    expect(refusalOf(() => play.act({ ...ATTACK, masterDice: "rolled" })).message).toContain("(Ada), by Léa");
    const { entries } = play.act({ ...ATTACK, masterDice: "rolled", dice: [7] });
    expect(entries.map(({ played }) => played.drawn)).toEqual(["typed", "rolled"]);
    expect(entries[0].played.outcome.total).toBe(7 + 4);
  });

  it("never lets one player type another's", () => {
    const typed = () => act(duel().scene, { ...ATTACK, masterDice: "rolled", dice: [2] }, { player: "Tom" });
    expect(refusalOf(typed).code).toBe("unused-draws");
  });
});
