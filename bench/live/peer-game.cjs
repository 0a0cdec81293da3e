// The least that boardgame.io can be asked: a move that rolls one die, which any of six players may make.
module.exports = {
  name: "dice",
  setup: () => ({ totals: [0, 0, 0, 0, 0, 0] }),
  turn: { activePlayers: { all: null } },
  disableUndo: true,
  moves: {
    roll: {
      client: false,
      move: ({ G, playerID, random }) => {
        G.totals[playerID] += random.D6();
      },
    },
  },
};
