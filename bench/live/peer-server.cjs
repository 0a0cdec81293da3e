process.env.NODE_ENV = "production";
const { FlatFile, Server } = require("boardgame.io/server");

// Its store's library would hold each write for up to a second.
const storage = require("node-persist");
const { init } = storage;
storage.init = (options) => init({ ...options, writeQueue: false });

const server = Server({ games: [require("./peer-game.cjs")], db: new FlatFile({ dir: process.argv[2] }), origins: [] });
// Left to itself, it listens on every network.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(JSON.stringify({ port: appServer.address().port })));
