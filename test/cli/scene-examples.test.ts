import { expect, test } from "vitest";
import { sceneFolder } from "./scene-folder.ts";

function example(game: string) {
  const scene = sceneFolder(`--example ${game} --seed 1`);
  return {
    play(...commands: string[]) {
      for (const command of commands) scene.output(command);
    },
    sheets: () => Object.fromEntries(scene.json("show").entities.map(({ name, fields }) => [name, fields])),
    due: () => scene.json("show").due.map(({ rule, actor }) => `${rule.split(".")[1]} ${actor}`),
    differences: () => scene.json("verify"),
  };
}

test("the city chase: a ram from behind, then a kiosk", () => {
  const { play, sheets, due, differences } = example("avenir");
  play("next");
  expect(sheets()).toMatchObject({ Mistral: { x: 260 }, Vigile: { x: 250 }, Colibri: { x: 245 } });

  // At 90 − 72 km/h, the levels are 50 × 18² ÷ 1000 = 16.2 on Vigile and 22.68 on Mistral.
  // They then go on at 81 km/h, as far as the kiosk.
  play("next", "follow 2", "follow all --dice 4,6,55,66");
  expect(sheets()).toMatchObject({
    Vigile: { x: 395, speed: 81, armourFront: 40 - 20, structure: 450, controlLost: false },
    Mistral: { x: 397, speed: 81, armourRear: 0, structure: 320 - (28 - 20), controlLost: true },
  });

  // Plaster sends back 40 % of 50 × 81² ÷ 1000, which is 131.22, and going through costs 80 % of the speed.
  expect(due()[0]).toBe("obstacle Mistral");
  play("follow 1 --chain --dice 2,65");
  expect(sheets().Mistral).toMatchObject({ speed: 16.2, armourFront: 0, structure: 312 - 113, controlLost: false });
  expect(differences()).toEqual([]);
});

test("the wasteland overtake: a shunt, then a rollover", () => {
  const { play, sheets, differences } = example("kindust");
  play("next");
  expect(sheets()).toMatchObject({ Chacal: { x: 90 }, Mammouth: { x: 110 }, Vautour: { x: 350 } });

  // 108 − 72 km/h is three steps: the die and 9, less armour, and a quarter of that to each occupant.
  play("next", "follow 2 --dice 4", "follow all --dice 5,20,20");
  expect(sheets()).toMatchObject({
    Chacal: { structure: 60 - 11, controlLost: false },
    Mammouth: { structure: 150 - 6, controlLost: false },
    Zora: { life: 28 },
    Pic: { life: 22 },
    Gaspard: { life: 35 },
  });

  // Two rollovers do 20: a quarter to Zora, who is belted, and half to Pic.
  play("next", "do failure --target Chacal --critical --dice 1,2,3");
  expect(sheets()).toMatchObject({
    Chacal: { structure: 29, speed: 0, onRoof: true },
    Zora: { life: 23 },
    Pic: { life: 12 },
  });
  expect(differences()).toEqual([]);
});

test("the shoot-out: a shot through the door, a grenade and two kicks", () => {
  const { play, sheets, due, differences } = example("sorcellerie");
  // 8 × 4, less 12 for the door and 16 for the vest, doubled.
  play("follow --dice 5,8,1");
  expect(sheets()).toMatchObject({ Inès: { life: 38 - 8 }, Corbeau: { rounds: 1 } });

  // Inès fails her dodge, and takes 6 × 6 − 16. Malik's two levels leave 6 × 4 − 19. The door shields Corbeau.
  // Lucas, 3.06 m away, takes 1 × 2. The door takes the bracket's 3 × 2, and no die.
  play("follow --dice 2,6,1,7,6,1,1,1,2,6");
  // A kick is 4 × (4 + 1), less the lock's 7.
  play("follow --dice 2,4");
  expect(sheets()).toMatchObject({
    Inès: { life: 10 },
    Malik: { life: 41 },
    Lucas: { life: 34 },
    Corbeau: { life: 42 },
    Porte: { capacity: 30 - (6 - 5) },
    Serrure: { capacity: 15 - 13 },
  });

  play("next", "do attack --actor Corbeau --target Inès --modifier -5 --dice 2");
  play("do attack --actor Malik --target Serrure --weapon foot --dice 2,4", "next");
  expect(sheets()).toMatchObject({ Inès: { life: 10 }, Corbeau: { rounds: 0 }, Porte: { open: true } });
  expect(due()).toEqual(["reload Corbeau"]);
  expect(differences()).toEqual([]);
});

test("the steam wagon: cards, a cannonball, a crash and the workshop", () => {
  const { play, sheets, differences } = example("deadlands");
  play("follow all --dice 5,2,2,2,3,5,2,2,2,3 --cards AS,2S,3S,4S,5S,6S", "do play-card");
  expect(sheets()).toMatchObject({ Tortoise: { x: 30 / 2 }, Mule: { x: -15 } });

  // 13 damage is two wounds at size 6. At a relative pace of 10, only the less armoured wagon takes a die.
  play("next", "do artillery --actor Bertha --target Eli --chain --dice 8,2,2,2,3,4,4,5,20,1");
  play("do crash --actor Mule --target Tortoise --chain --dice 5,3,2", "next");
  expect(sheets()).toMatchObject({
    Eli: { woundsHead: 1, woundsLegs: 1 },
    Bertha: { loaded: false },
    Tortoise: { x: 60, lost: 5 },
    Mule: { x: 65, lost: 0 },
  });

  play("do repair --actor Ada --target Tortoise --dice 3,2,2,2");
  play("do philosopher-stone --actor Ada --ounces 2 --dice 9,2,2", "wait --days 1");
  expect(sheets()).toMatchObject({ Tortoise: { lost: 0 }, Ada: { money: 1495, stones: 8, ghostRock: 10, wind: 13 } });
  expect(differences()).toEqual([]);
});

test("the fleet battle: a fighter lost, and a cruiser adrift", () => {
  const { play, sheets, differences } = example("starship");
  play("follow --dice 15,4", "next", "move Aurore 3 5", "next", "next");
  play("do attack --actor Aurore --target Vigie --chain --dice 8,7");
  play("do attack --actor Implacable --target Faucon --chain --dice 8,1");
  expect(sheets()).toMatchObject({ Vigie: { hull: 5, pendingDamage: 3 }, Faucon: { hull: 2, pendingDamage: 4 + 2 } });

  play("next", "next");
  expect(sheets()).toMatchObject({ Vigie: { hull: 2, pendingDamage: 0, drift: true } });
  expect(sheets()).not.toHaveProperty("Faucon");

  // Vigie had not moved, so it falls toward the planet, three squares away.
  play("next --dice 3,9", "next", "follow all", "next", "next", "next");
  expect(sheets()).toMatchObject({ Vigie: { x: 12, y: 5, drift: false }, Aurore: { x: 3, hull: 9 } });
  expect(differences()).toEqual([]);
});
