import { defineConfig } from "rolldown";
import manifest from "./package.json" with { type: "json" };

// Node loads a few readable files several times sooner than hundreds of modules. tsc then adds the declarations.
export default defineConfig({
  input: {
    index: "src/index.ts",
    "scene/index": "src/scenes-api.ts",
    "live/index": "src/live/index.ts",
    "live/in-node": "src/live/in-node.ts",
  },
  platform: "neutral",
  external: (id) => Object.keys(manifest.dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
  output: { dir: "dist/lib", cleanDir: true, chunkFileNames: "[name]-[hash].js" },
});
