import { createRequire } from "node:module";
import { join } from "node:path";
import { ACTIONS, startServer } from "./servers.js";

const require = createRequire(import.meta.url);
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./peer-game.cjs");

function when(client, isDone) {
  let stop;
  return new Promise((resolve) => {
    stop = client.subscribe((state) => isDone(state) && resolve());
  }).then(() => stop());
}

async function matchOn(port, matchID) {
  const clients = [];
  for (let seat = 0; seat < 6; seat++) {
    const multiplayer = SocketIO({
      server: `127.0.0.1:${port}`,
      socketOpts: { transports: ["websocket"], forceNew: true },
    });
    const client = Client({ game, multiplayer, matchID, playerID: String(seat), numPlayers: 6, debug: false });
    client.start();
    await when(client, (state) => state?.isConnected);
    clients.push(client);
  }
  return clients;
}

/** Its store writes a match's whole log at each move, so a new match begins every `length` moves. */
export async function peerPlaying(folder, length) {
  const server = await startServer(join(import.meta.dirname, "peer-server.cjs"), [folder]);
  const matches = await Promise.all(
    Array.from({ length: ACTIONS / length }, (_, rank) => matchOn(server.port, `match-${rank}`)),
  );
  function play(rank) {
    const clients = matches[Math.floor(rank / length)];
    clients[rank % 6].moves.roll();
    return Promise.all(clients.map((client) => when(client, ({ _stateID }) => _stateID > rank % length)));
  }
  function stop() {
    for (const client of matches.flat()) client.stop();
    return server.stop();
  }
  return { server, play, stop };
}
