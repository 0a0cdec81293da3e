import assert from "node:assert/strict";
import { firstCall } from "./lib/first-call.js";
import { atLeast, atMost, figure, interleaved, median, medianRatio, ms, printSection } from "./lib/report.js";

const ROUNDS = 15;
const AGREEMENT = 2e-9;

const total = (expression) => ({ rule: "dice.roll", input: { expression }, odds: ["total"] });

const SAME_WORK = [
  ["500d6", "@yipe/dice", ["yipe", 500, 6], 16],
  ["450d6", "@yipe/dice", ["yipe", 450, 6], 16],
  ["550d6", "@yipe/dice", ["yipe", 550, 6], 16],
  ["400d8", "@yipe/dice", ["yipe", 400, 8], 16],
  ["20d6!", "dice-pool-calc", ["acingPool", 20, 6], 3],
  ["50d10kh5", "dice-pool-calc", ["highestPool", 50, 10, 5], 3],
];

const HARD_RULES = [
  ["10 dice", "deadlands.crash-occupant", { diceCount: 10 }, "wounds"],
  ["20 blows", "sorcellerie.break", { weapon: "Épée longue", armourValue: 6, capacity: 300, blows: 20 }, "inflicted"],
  ["4d12", "deadlands.vehicle-damage", { damageDice: "4d12", durability: 60, step: 10, reliability: 18 }, "checks"],
];

const LARGE = [
  ...["30d100+30d100", "30d100-30d100", "d2000+d2000", "d1000*d1000", "300d6+300d8", "30d10!kh15", "40d6!kh20"].map(
    (expression) => [expression, expression],
  ),
  [Array(200).fill("d20").join("+"), "d20+d20+… 200 times"],
];
const MOST_MEGABYTES = 256;

const timesOf = (calls) => calls.map(({ time }) => time);

function race(request, peer) {
  const [ours, theirs] = interleaved(ROUNDS, [() => firstCall("fracas", request), () => firstCall(...peer)]);
  assert.equal(ours[0].answer.method, "exact", ours[0].answer.message);
  return {
    times: [timesOf(ours), timesOf(theirs)],
    megabytes: Math.max(...ours.map(({ megabytes }) => megabytes)),
    answers: [ours, theirs].map(([{ answer }]) => new Map(answer.chances)),
  };
}

const cells = ([ours, theirs], peer, target) => [
  ms(median(ours)),
  peer,
  ms(median(theirs)),
  ...atLeast(medianRatio(theirs, ours), target),
];

const sameWork = SAME_WORK.map(([expression, library, peer, target]) => {
  const { times, answers } = race(total(expression), peer);
  for (const value of answers.flatMap((chances) => [...chances.keys()])) {
    const [ours, theirs] = answers.map((chances) => chances.get(value) ?? 0);
    assert(Math.abs(ours - theirs) < AGREEMENT, `${expression} gives ${value} at ${ours}, and ${library} at ${theirs}`);
  }
  return [`\`${expression}\``, ...cells(times, library, target)];
});

const hardRules = HARD_RULES.map(([size, rule, input, field]) => {
  const { times } = race({ rule, input, odds: [field] }, ["yipe", 500, 6]);
  return [`\`${rule}\`, ${size}, \`${field}\``, ...cells(times, "@yipe/dice's `500d6`", 3)];
});

printSection(
  "Exact odds",
  `The first call in a fresh process, imports aside; the median of ${ROUNDS}. Fracas gives whole weights, written out in
decimal, and the peers give floats. For the same dice, every chance agrees to within ${AGREEMENT}.`,
  ["Odds of", "Fracas", "Against", "Its time", "Faster by", "Target"],
  [...sameWork, ...hardRules],
);

printSection(
  "Large expressions",
  `Exact odds, measured in the same way, against the time that @yipe/dice takes for \`500d6\`. The memory is that of the
whole process, and its target is ${MOST_MEGABYTES} MB.`,
  ["Odds of", "Fracas", "Peak memory", "`500d6`", "Ratio", "Target"],
  LARGE.map(([expression, shown]) => {
    const { times, megabytes } = race(total(expression), ["yipe", 500, 6]);
    const memory = `${figure(megabytes)} MB${megabytes > MOST_MEGABYTES ? " (missed)" : ""}`;
    return [`\`${shown}\``, ms(median(times[0])), memory, ms(median(times[1])), ...atMost(medianRatio(...times), 4)];
  }),
);
