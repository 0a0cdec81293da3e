// Imports point one way, from the interfaces down to wording.
const layers = ["(cli|web)", "scene", "games", "engine", "chance", "text"];

const upwardImports = layers.slice(1).map((layer, index) => ({
  name: `${layer}-imports-downward`,
  severity: "error",
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${layers.slice(0, index + 1).join("|")})/` },
}));

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...upwardImports,
    forbid("interfaces-apart", { path: "^src/(cli|web)/" }, { path: "^src/(cli|web)/", pathNot: "^src/$1/" }),
    forbid("games-apart", { path: "^src/games/([^/]+)/" }, { path: "^src/games/", pathNot: "^src/games/$1/" }),
    forbid("no-game-by-name", { path: "^src/(scene|web)/" }, { path: "^src/games/[^/]+/" }),
    forbid("node-in-cli-only", { pathNot: "^src/cli/" }, { dependencyTypes: ["core"] }),
    forbid("no-cycle", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("resolvable", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
