const longRun = Number(process.env.FRACAS_FUZZ_RUNS ?? 0);

/** Settings for fast-check: seeded and quick, or with FRACAS_FUZZ_RUNS, that many runs from a fresh seed. */
export const fuzz = (numRuns) => (longRun > 0 ? { numRuns: longRun } : { numRuns, seed: 20261225 });

/** For properties whose every run is costly: a long run makes a hundredth as many. */
export const slowFuzz = (numRuns) =>
  longRun > 0 ? { numRuns: Math.max(numRuns, Math.ceil(longRun / 100)) } : fuzz(numRuns);
