// The process that `firstCall` starts. A contender loads its library, then gives the call to time, and how to read
// that call's result as pairs of a value and its chance.

/** As deep as 20 acing d6 must go to leave out less than a billionth, as Fracas does. */
const ACE_DEPTH = 14;

async function poolCalc(build) {
  const { Die } = await import("dice-pool-calc");
  return { call: () => build(Die), read: ({ outcomes }) => ({ chances: [...outcomes] }) };
}

const CONTENDERS = {
  async fracas(request) {
    const { run } = await import("../../dist/lib/index.js");
    const read = ({ odds, error }) => {
      if (error) return { refused: error.code, message: error.message };
      const [{ method, values }] = Object.values(odds);
      return { method, chances: values.map(({ value, p }) => [value, p]) };
    };
    return { call: () => run(request), read };
  },

  async yipe(count, sides) {
    const { roll } = await import("@yipe/dice/builder");
    const read = (pmf) => ({ chances: pmf.support().map((value) => [value, pmf.pAt(value)]) });
    return { call: () => roll(count, sides).toPMF(), read };
  },

  acingPool: (count, sides) =>
    poolCalc((Die) => {
      let die = Die.d(sides);
      for (let depth = 1; depth < ACE_DEPTH; depth++) {
        const again = die.interpret((total) => total + sides);
        die = Die.d(sides).reroll((face) => (face === sides ? again : Die.singleOutcome(face)));
      }
      return Die.pool((sum, total) => sum + total, 0, Array(count).fill(die));
    }),

  // The dice kept are the digits of one number, which is far quicker for that library than a list.
  highestPool: (count, sides, kept) =>
    poolCalc((Die) => {
      const base = sides + 1;
      const digits = (packed) => Array.from({ length: kept }, (_, place) => Math.floor(packed / base ** place) % base);
      const withFace = (packed, face) => {
        if (face <= packed % base) return packed;
        const sorted = digits(packed)
          .with(0, face)
          .sort((a, b) => a - b);
        return sorted.reduceRight((all, digit) => all * base + digit);
      };
      return Die.pool(withFace, 0, Die.nd(count, sides)).interpret((packed) => digits(packed).reduce((a, b) => a + b));
    }),
};

const [name, parameters] = process.argv.slice(2);
const { call, read } = await CONTENDERS[name](...JSON.parse(parameters));
const start = performance.now();
const result = call();
const time = performance.now() - start;
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ time, megabytes, answer: read(result) }));
