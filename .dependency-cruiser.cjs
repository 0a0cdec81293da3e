// Imports point one way, from the interfaces down to wording.
const layers = ["(cli|web)", "server", "live", "(scene|games)", "engine", "chance", "text"];

const upwardImports = layers.slice(1).map((layer, index) => ({
  name: `${layer.replace(/\W/g, "")}-imports-downward`,
  severity: "error",
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${layers.slice(0, index + 1).join("|")})/` },
}));

const ABOVE_SCENES = "^src/(cli|web|server|live)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...upwardImports,
    forbid("ground-is-geometry-alone", { path: "^src/ground/" }, { path: "^src/", pathNot: "^src/ground/" }),
    forbid("ground-is-for-the-engine-and-above", { path: "^src/(chance|text)/" }, { path: "^src/ground/" }),
    forbid("interfaces-apart", { path: "^src/(cli|web)/" }, { path: "^src/(cli|web)/", pathNot: "^src/$1/" }),
    forbid("games-apart", { path: "^src/games/([^/]+)/" }, { path: "^src/games/", pathNot: "^src/games/$1/" }),
    forbid("scene-is-given-its-games", { path: "^src/scene/" }, { path: "^src/games/" }),
    forbid("entries-are-for-interfaces", { path: "^src/[^/]+/", pathNot: ABOVE_SCENES }, { path: "^src/[^/]+$" }),
    forbid("games-through-one-entry", { path: "^src/games/[^/]+/" }, { pathNot: "^src/(games/|engine/index.ts$)" }),
    forbid("games-know-no-scene", { path: "^src/games/" }, { path: "^src/scene/" }),
    forbid("the-web-is-no-server", { path: "^src/web/" }, { path: "^src/(server/|live/in-node)" }),
    forbid("scenes-through-one-entry", { path: ABOVE_SCENES }, { path: "^src/(scene/|games/plays.ts$)" }),
    forbid("no-game-by-name", { path: "^src/web/" }, { path: "^src/games/[^/]+/" }),
    forbid("node-in-cli-and-server-only", { pathNot: "^src/(cli|server)/" }, { dependencyTypes: ["core"] }),
    forbid("no-cycle", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("resolvable", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
