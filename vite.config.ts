import { gzipSync } from "node:zlib";
import optimizeLocales from "@react-aria/optimize-locales-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { helpPages } from "./scripts/help-pages.ts";
import { GAMES } from "./src/games/index.ts";
import { PLAYS } from "./src/games/plays.ts";
import { contentsOf, examplesOf } from "./src/web/rules/contents.ts";

const SCRIPT_LIMIT = 200_000;
const INK = "#221c18";

function contents(): Plugin {
  const name = "virtual:contents";
  const code = `export const CONTENTS = ${JSON.stringify(contentsOf(GAMES))};
    export const EXAMPLES = ${JSON.stringify(examplesOf(PLAYS))};`;
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load: (id) => (id === `\0${name}` ? code : null),
  };
}

/** The gzipped size of the entry and of some modules loaded on demand, with all that they import statically. */
function weigh(chunks: readonly Rolldown.OutputChunk[], modules: readonly string[]): number {
  const isAsked = (id: string) => modules.some((path) => id.endsWith(path));
  const loaded = new Set(chunks.filter(({ isEntry, moduleIds }) => isEntry || moduleIds.some(isAsked)));
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
}

/** A visit starts at the home page or at a rule's link, which loads that rule's game alone. */
function scriptBudget(): Plugin {
  return {
    name: "script-budget",
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const links = GAMES.map(({ id }) => weigh(chunks, ["/rules/rule-page.tsx", `/games/${id}/index.ts`]));
      const screens = { "First screen": weigh(chunks, []), "Link to a rule, at most": Math.max(...links) };
      for (const [screen, bytes] of Object.entries(screens)) {
        const report = `${screen}: ${(bytes / 1000).toFixed(1)} kB of gzipped script (limit ${SCRIPT_LIMIT / 1000} kB)`;
        if (bytes > SCRIPT_LIMIT) this.error(report);
        console.log(report);
      }
    },
  };
}

export default defineConfig({
  root: "src/web",
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // Styles follow the same target. src/web/public/too-old.js turns older browsers away.
    target: ["safari16.4", "ios16.4", "chrome111", "firefox121"],
    // Whoever hosts the app also passes on the libraries in it.
    license: { fileName: "licenses.md" },
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    // One sheet, so that the cascade doesn't depend on the order in which pages were opened.
    cssCodeSplit: false,
    chunkSizeWarningLimit: 1000,
  },
  worker: { format: "es" },
  plugins: [
    { ...optimizeLocales.vite({ locales: ["en-US", "fr-FR"] }), enforce: "pre" },
    react(),
    contents(),
    helpPages(),
    scriptBudget(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,woff2,svg,png}"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // For tabs that still run the version before: see app/previous-version.ts.
        runtimeCaching: [
          { urlPattern: /\/assets\//, handler: "CacheFirst", options: { cacheName: "fracas-previous-version" } },
        ],
      },
      manifest: {
        name: "Fracas",
        short_name: "Fracas",
        description: "A game master's screen for five French tabletop rule texts.",
        theme_color: INK,
        background_color: INK,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
