import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const project = (name: string, folders: string, options = {}) => ({
  test: {
    name,
    include: [`test/${folders}/**/*.test.ts`],
    // Generous, so that a slow machine never fails a test: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No module keeps a test's state, so the games and Playwright are loaded once for many files.
    isolate: false,
    ...options,
  },
});

/** These take long, since they enumerate every outcome, play at random or run the compiler. */
const THOROUGH = [
  "test/**/*odds*.test.ts",
  "test/scene/{campaign-play,french,motion-at-random,properties,purses,secrecy,shared-views}.test.ts",
  "test/**/types.test.ts",
];

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: availableParallelism(),
    projects: [
      project("quick", "{text,chance,ground,engine,games,scene,pages}", { exclude: THOROUGH }),
      project("thorough", "", { include: THOROUGH, exclude: ["test/{cli,live,web}/**"] }),
      project("command", "{cli,live,manual,release}"),
      // The live table's own tests run on files above, and here on a database.
      project("postgres", "", {
        include: ["test/postgres/*.test.ts", "test/live/{client,seats,discord}.test.ts"],
        globalSetup: "test/postgres/start.ts",
        setupFiles: "test/postgres/skip.ts",
      }),
      project("browser", "web"),
    ],
  },
});
