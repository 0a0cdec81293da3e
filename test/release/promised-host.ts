import { readLink } from "../../src/live/link.ts";
import { CLOSED, PROTOCOL } from "../../src/live/protocol.ts";
import { readPicture } from "../../src/scene/pictures/picture.ts";
import { saveScene } from "../../src/scenes-api.ts";
import { scratchFolder } from "../cli/fracas.ts";
import { after, brawl, fileOf, hostCommand, ROLL, rawSocket, seatAt, until } from "../live/hosting.ts";
import { png } from "../scene/maps.ts";
import { sampleLines } from "./json-keys.ts";

const FACE = png(2, 2);
const { id: portrait } = readPicture(FACE);

async function routeLines({ url, owner, master, seats }) {
  const routes = [
    ["GET health", "anyone"],
    ["GET live/tables", "the owner", owner],
    ["POST live/tables", "the owner", owner, saveScene(brawl())],
    ["POST live/pictures/", "the game master", master, FACE],
    ["GET live/pictures/ID", "a player", seats.Léa],
    ["GET live/tables", "a player", seats.Léa],
  ];
  const lines = [];
  for (const [route, who, link, body] of routes) {
    const [method, path] = route.replace(/ID$/, portrait).split(" ");
    const headers = link ? { authorization: `Bearer ${readLink(link).secret}` } : {};
    const response = await fetch(url + path, { method, headers, body });
    const [type, bytes] = [response.headers.get("content-type"), await response.arrayBuffer()];
    lines.push(`route ${route}, for ${who}: ${response.status} ${type}`);
    if (type === "application/json")
      lines.push(...sampleLines({ [`${route} ${response.status}`]: JSON.parse(Buffer.from(bytes)) }));
  }
  return lines;
}

/** What a socket hears after a request that is done and one that is refused. A view has its own lines. */
async function messagesTo(link) {
  const { socket, heard, answers } = await rawSocket(link);
  for (const [index, request] of [ROLL, { type: "unheard-of" }].entries())
    socket.send(JSON.stringify({ n: index + 1, request }));
  await until(() => answers().length === 2);
  return heard.map((message) => ({ ...message, ...(message.view && { view: null }) }));
}

/** What a running host and `fracas/live` promise. */
export async function hostLines() {
  const folder = scratchFolder();
  fileOf(after(brawl(), { type: "set", name: "Ana", fields: { portrait } }), folder);
  const host = await hostCommand(folder);
  const seat = await seatAt(host.seats.Léa);
  await seat.send(ROLL);
  return [
    `live protocol ${PROTOCOL}`,
    ...Object.entries(CLOSED).map(([name, code]) => `live close ${name}: ${code}`),
    ...Object.keys(seat).map((member) => `live Seat.${member}`),
    ...sampleLines({
      host: { url: host.url, owner: host.owner, tables: host.tables },
      "live-view": seat.view,
      "live-player": await messagesTo(host.seats.Tom),
      "live-master": await messagesTo(host.master),
    }),
    ...(await routeLines(host)),
  ];
}
