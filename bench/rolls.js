import assert from "node:assert/strict";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import droll from "droll";
import { Bench } from "tinybench";
import { parseDice, run, seeded } from "../dist/lib/index.js";
import { atLeast, figure, interleaved, median, medianRatio, printSection } from "./lib/report.js";

const [WARM_UP_ROUNDS, ROUNDS] = [5, 41];

const dice = parseDice("3d6+2");
const generator = seeded(1);
const hit = (lang) => run({ rule: "sorcellerie.hit", input: { weapon: "Pistolet calibre .45", barrier: 12 }, lang });

// Each contender has its own loop: one shared loop would time the call through it, which costs as much as a roll.
const BATCH = 1000;
const RACES = [
  {
    work: '`parseDice("3d6+2").roll`',
    peer: "droll",
    target: 4,
    means: [12.5, 12.5],
    ours() {
      let sum = 0;
      for (let left = BATCH; left > 0; left--) sum += dice.roll(generator);
      return sum;
    },
    theirs() {
      let sum = 0;
      for (let left = BATCH; left > 0; left--) sum += droll.roll("3d6+2").total;
      return sum;
    },
  },
  ...["en", "fr"].map((lang) => ({
    work: `\`run\` of \`sorcellerie.hit\`, validated and explained (${lang})`,
    peer: "rpg-dice-roller, `(1d8*3)+18`",
    target: 8,
    means: [18, 31.5],
    ours() {
      let sum = 0;
      for (let left = BATCH; left > 0; left--) sum += hit(lang).outcome.raw;
      return sum;
    },
    theirs() {
      let sum = 0;
      for (let left = BATCH; left > 0; left--) sum += new DiceRoll("(1d8*3)+18").total;
      return sum;
    },
  })),
];

/** Times one round at each call. The mean is that of all its rounds, since one is too short to check. */
function timerOf(batch) {
  let [sum, count] = [0, 0];
  function perSecond() {
    const bench = new Bench({ time: 60, iterations: 3, warmup: false, throws: true });
    const [task] = bench
      .add("batch", () => {
        sum += batch();
        count += BATCH;
      })
      .runSync();
    return (1000 * BATCH) / task.result.latency.p50;
  }
  return { perSecond, mean: () => sum / count };
}

printSection(
  "Rolls",
  `Calls a second once warm; the median of ${ROUNDS} short rounds. Each side's mean is
checked. droll has no way to roll an expression that it has already read, so it reads it each time.`,
  ["Work", "Fracas", "Against", "Its rate", "Faster by", "Target"],
  RACES.map(({ work, peer, target, means, ours, theirs }) => {
    const timers = [ours, theirs].map(timerOf);
    const calls = timers.map(({ perSecond }) => perSecond);
    interleaved(WARM_UP_ROUNDS, calls);
    const [own, others] = interleaved(ROUNDS, calls);
    for (const [side, { mean }] of timers.entries())
      assert(Math.abs(mean() - means[side]) < 0.4, `The mean is ${mean()}, and should be ${means[side]}`);
    return [work, figure(median(own)), peer, figure(median(others)), ...atLeast(medianRatio(own, others), target)];
  }),
);
