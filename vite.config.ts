import { gzipSync } from "node:zlib";
import optimizeLocales from "@react-aria/optimize-locales-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { GAMES } from "./src/games/index.ts";
import { contentsOf } from "./src/web/rules/contents.ts";

const FIRST_SCREEN_LIMIT = 200_000;
const INK = "#221c18";

function contents(): Plugin {
  const name = "virtual:contents";
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load: (id) => (id === `\0${name}` ? `export const CONTENTS = ${JSON.stringify(contentsOf(GAMES))};` : null),
  };
}

/** The first screen is the entry and all that it imports statically: every other page is loaded on demand. */
function firstScreenBudget(): Plugin {
  return {
    name: "first-screen-budget",
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const loaded = new Set(chunks.filter((chunk) => chunk.isEntry));
      for (const { imports } of loaded) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
      }
      const bytes = [...loaded].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      const report = `First screen: ${(bytes / 1000).toFixed(1)} kB of gzipped script (limit ${FIRST_SCREEN_LIMIT / 1000} kB)`;
      if (bytes > FIRST_SCREEN_LIMIT) this.error(report);
      console.log(report);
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
    firstScreenBudget(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      workbox: { globPatterns: ["**/*.{html,js,css,woff2,svg,png}"], clientsClaim: true, inlineWorkboxRuntime: true },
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
