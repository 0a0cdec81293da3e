const expert = { trait: "8d12+4", modifier: 5 };
const team = (size) => Array.from({ length: size }, (_, index) => ["3d8", "4d10", "2d6", "5d12"][index % 4]);
const armoured = { armour: "Armure de classe I", barrier: 2 };

/** The largest inputs that a table would bring, as changes to each rule's example. Any `trait` is tried as `expert`. */
const LARGEST_INPUTS = {
  "dice.roll": ["1000d6", "100d100", "50d6!", "100d20kh10", "20d12!kh5", "100d6+100d8", "10d10*10d10"].map(
    (expression) => ({ expression }),
  ),
  "sorcellerie.attack": [{ base: 20, distance: 1, ...armoured }],
  "sorcellerie.hit": [{ weapon: "Katana", strength: 6, ...armoured }],
  "sorcellerie.explosion": [{ distance: 1, dodgeLevels: 0, ...armoured }],
  "sorcellerie.break": [
    { weapon: "Katana", strength: 5, armourValue: 6, capacity: 500, blows: 20 },
    { weapon: "Katana", strength: 3, armourValue: 10, capacity: 1500, blows: 100 },
  ],
  "avenir.loss-of-control": [
    { speed: 400, spaces: 20, grip: 40 },
    { speed: 900, spaces: 200, grip: 0, medium: "flying" },
  ],
  "avenir.vehicle-damage": [{ level: 1000, structure: 2000 }],
  "kindust.manoeuvre": [{ speed: 300, die: 100 }],
  "kindust.failure": [{ speed: 400, critical: true, rollover: true }],
  "deadlands.blueprint": [
    { trait: "4d10", needed: "straight", lab: "small", assistants: team(2) },
    { ...expert, needed: "four", lab: "none", assistants: team(4) },
    { ...expert, needed: "royal-flush", lab: "large", assistants: team(10) },
  ],
  "deadlands.build": [{ ...expert, assistants: team(10) }],
  "deadlands.ingredients": [{ count: 10 }, { count: 25 }],
  "deadlands.crash": [{ pace: 200, armour: 0 }],
  "deadlands.crash-occupant": [{ diceCount: 40, jump: "5d12" }],
  "deadlands.vehicle-damage": [
    { damage: undefined, damageDice: "10d20", armour: 0, durability: 200, step: 10, reliability: 18 },
  ],
  "deadlands.flooding": [{ lost: 100, step: 10, water: 50, bailers: 20 }],
  "deadlands.transport": [
    { miles: 2700, threshold: "8" },
    { miles: 5400, threshold: "8" },
  ],
};

export const inputsFor = ({ id, example, input }) =>
  [{}, ...(LARGEST_INPUTS[id] ?? []), ...(input.properties.trait ? [expert] : [])].map((changes) => ({
    ...example,
    ...changes,
  }));
