import type { IncomingMessage, ServerResponse } from "node:http";
import { type HostedTable, PICTURES_PATH, TABLES_PATH } from "../live/protocol.ts";
import { sendable } from "../live/refusals.ts";
import { picturesIn, picturesOf, readPicture, SCENE_LIMITS, unpackScene, viewFor } from "../scenes.ts";
import { checkFileSize } from "../text/decode.ts";
import { t } from "../text/language.ts";
import { Refusal, type RefusalCode } from "../text/refusal.ts";
import { HOST_LIMITS } from "./limits.ts";
import { digestOf, type Pass } from "./seating.ts";
import type { Table } from "./table.ts";
import type { Tables } from "./tables.ts";

const say = {
  notTheirs: t("This link gives no access to that.", "Ce lien n'y donne pas accès."),
  busy: t(
    "The host is receiving other files. Try again in a moment.",
    "L'hôte reçoit d'autres fichiers. Réessayez dans un instant.",
  ),
};

const STATUSES: Partial<Record<RefusalCode, number>> = { "not-allowed": 403, "too-large": 413, unavailable: 503 };

/** The same for what doesn't exist as for what is secret. */
const notTheirs = () => new Refusal("not-allowed", say.notTheirs);

type Reply = readonly [type: string, body: string | Uint8Array];
const json = (value: unknown): Reply => ["application/json", JSON.stringify(value)];

const listed = ({ scene: { file }, room }: Table): HostedTable => ({
  title: file.title,
  game: file.game,
  secret: room.seating.master,
});

function mayLook({ scene }: Table, { role, player }: Pass, id: string): boolean {
  return (
    role !== "guest" && (role === "master" ? picturesOf(scene) : picturesIn(viewFor(scene, { player }))).includes(id)
  );
}

/** What is too large for a socket: pictures, and campaigns that come from a browser. The secret is a bearer token. */
export class Routes {
  readonly #tables: Tables;
  #uploads = 0;

  constructor(tables: Tables) {
    this.#tables = tables;
  }

  async answer(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, [type, body]: Reply) =>
      response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
    try {
      send(200, await this.#reply(path, request));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      send(STATUSES[error.code] ?? 400, json(sendable(error)));
    }
  }

  async #reply(path: string, request: IncomingMessage): Promise<Reply> {
    const secret = request.headers.authorization?.replace(/^Bearer /, "") ?? "";
    await this.#tables.isUpToDate();
    const shelf = [this.#tables.shelf].find((one) => one && digestOf(one.owner) === digestOf(secret));
    const { table, pass } = this.#tables.find(secret) ?? {};
    const route = `${request.method} ${path}`;
    if (shelf && route === `GET ${TABLES_PATH}`) return json(this.#tables.all.map(listed));
    if (shelf && route === `POST ${TABLES_PATH}`) {
      const { scene, pictures } = unpackScene(await this.#receive(request, SCENE_LIMITS.packBytes));
      const { title, game } = scene.file;
      return json({ title, game, secret: await shelf.add(scene, pictures) } satisfies HostedTable);
    }
    if (table && pass?.role === "master" && route === `POST ${PICTURES_PATH}`) {
      await table.keeper.store.keepPicture(readPicture(await this.#receive(request, SCENE_LIMITS.mapBytes)));
      return json({});
    }
    if (!table || !pass || !route.startsWith(`GET ${PICTURES_PATH}`)) throw notTheirs();
    const id = path.slice(PICTURES_PATH.length);
    const { allowances, keeper } = table;
    await allowances.earn(pass);
    if (!allowances.spend(pass, () => mayLook(table, pass, id))) throw notTheirs();
    const { mediaType, bytes } = await keeper.store.picture(id).catch(() => Promise.reject(notTheirs()));
    allowances.charge(pass, bytes.length / HOST_LIMITS.pictureBytesAMillisecond);
    return [mediaType, bytes];
  }

  async #receive(request: IncomingMessage, limit: number): Promise<Uint8Array> {
    checkFileSize(Number(request.headers["content-length"] ?? 0), limit);
    if (this.#uploads >= HOST_LIMITS.uploads) throw new Refusal("unavailable", say.busy);
    this.#uploads++;
    try {
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of request) {
        size += chunk.length;
        checkFileSize(size, limit);
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    } finally {
      this.#uploads--;
    }
  }
}
