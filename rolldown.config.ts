import { defineConfig } from "rolldown";
import manifest from "./package.json" with { type: "json" };

// Every command needs these small packages, and finding them in node_modules takes longer than a roll.
const INLINED = ["fastest-levenshtein", "fast-string-width", "fast-wrap-ansi"];

export default defineConfig({
  input: "src/cli/main.ts",
  platform: "node",
  external: Object.keys(manifest.dependencies).filter((name) => !INLINED.includes(name)),
  output: { dir: "dist/cli", cleanDir: true, chunkFileNames: "[name]-[hash].js" },
});
