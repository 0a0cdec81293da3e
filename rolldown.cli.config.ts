import { chmodSync } from "node:fs";
import { defineConfig, type Plugin } from "rolldown";
import manifest from "./package.json" with { type: "json" };

// Every command needs these small packages, and finding them in node_modules takes longer than a roll.
// flatbush is also no CommonJS module.
const INLINED = ["fastest-levenshtein", "get-east-asian-width", "flatbush"];

/** Node starts a CommonJS program sooner than a module. This tells it that the folder holds one. */
const commonJsFolder: Plugin = {
  name: "commonjs-folder",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

/** npm does this when it links the command, but not again after a build. */
const executable: Plugin = { name: "executable", writeBundle: () => chmodSync(manifest.bin.fracas, 0o755) };

export default defineConfig({
  input: "src/cli/main.ts",
  platform: "node",
  external: Object.keys(manifest.dependencies).filter((name) => !INLINED.includes(name)),
  plugins: [commonJsFolder, executable],
  output: { dir: "dist/cli", format: "cjs", cleanDir: true, chunkFileNames: "[name]-[hash].js", minify: true },
});
