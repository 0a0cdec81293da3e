const longRun = Number(process.env.FRACAS_FUZZ_RUNS ?? (process.env.npm_lifecycle_event === "fuzz" ? 20_000 : 0));

/** Settings for fast-check: seeded and quick, or long and from a fresh seed under `npm run fuzz` or FRACAS_FUZZ_RUNS. */
export const fuzz = (numRuns) => (longRun > 0 ? { numRuns: longRun } : { numRuns, seed: 20261225 });

/** For properties whose every run is costly: a long run makes a hundredth as many. */
export const slowFuzz = (numRuns) =>
  longRun > 0 ? { numRuns: Math.max(numRuns, Math.ceil(longRun / 100)) } : fuzz(numRuns);
