import * as z from "zod/mini";
import { FARTHEST } from "../engine/geometry.ts";
import { LONGEST_NAME } from "../engine/play/kind.ts";
import type { Request, Role } from "../live/protocol.ts";
import { entityKey } from "../scenes.ts";
import { LANGUAGES, t } from "../text/language.ts";
import { own } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";

const say = {
  wrongShape: phrase(
    "The host can't read this request: {key} is missing or wrong.",
    "L'hôte ne comprend pas cette demande : {key} manque ou n'est pas valide.",
  ),
  notTheirs: {
    master: t("The game master already has a seat.", "Le MJ a déjà sa place."),
    player: t("Only the game master can do that.", "Seul le MJ peut faire cela."),
    screen: t("The room's screen only watches.", "L'écran de la salle ne fait qu'afficher."),
    guest: t("Wait for the game master to give you a seat.", "Attendez que le MJ vous donne une place."),
  },
};

const name = z.string().check(
  z.maxLength(LONGEST_NAME),
  z.refine((given) => entityKey(given) !== ""),
);
const coordinate = z.number().check(z.minimum(-FARTHEST), z.maximum(FARTHEST));
const guest = z.object({ guest: z.int() });

/** What is no action of a scene: who may ask for it, and its shape. */
const REQUESTS: Readonly<Record<string, readonly [readonly Role[], z.ZodMiniType]>> = {
  ask: [["guest"], z.object({ name })],
  point: [["master", "player"], z.object({ x: coordinate, y: coordinate })],
  admit: [["master"], guest],
  "turn-away": [["master"], guest],
  revoke: [
    ["master"],
    z.union([
      z.object({ player: name, link: z.optional(z.never()) }),
      z.object({ link: z.enum(["screen", "invite"]) }),
    ]),
  ],
  pause: [["master"], z.object({ paused: z.boolean() })],
  channel: [["master"], z.object({ url: z.nullable(z.string()), lang: z.optional(z.enum(LANGUAGES)) })],
  undo: [["master"], z.unknown()],
  redo: [["master"], z.unknown()],
  title: [["master"], z.object({ title: z.string() })],
};

const ACTION: (typeof REQUESTS)[string] = [["master", "player"], z.unknown()];
const TYPED = z.object({ type: z.string() });

function checkShape(shape: z.ZodMiniType, request: unknown): void {
  const [issue] = shape.safeParse(request).error?.issues ?? [];
  if (issue) throw new Refusal("bad-request", say.wrongShape({ key: quote(issue.path.join(".") || "request") }));
}

/** The scene itself judges an action, and whether it is a player's to take. */
export function checkRequest(request: Request, role: Role): void {
  checkShape(TYPED, request);
  const [roles, shape] = own(REQUESTS, request.type) ?? ACTION;
  if (!roles.includes(role)) throw new Refusal("not-allowed", say.notTheirs[role]);
  checkShape(shape, request);
}
