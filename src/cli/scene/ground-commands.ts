import { writeFile } from "node:fs/promises";
import { choice } from "../../engine/fields/kinds.ts";
import { fieldsFromText } from "../../engine/fields/read-fields.ts";
import {
  type Action,
  act,
  MAP_FIELDS,
  type Picture,
  packScene,
  picturesOf,
  readMap,
  readPicture,
  SCENE_LIMITS,
  type Scene,
  sheetFromText,
  unpackScene,
} from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { errorCode, fileFailure, readBytes } from "../files.ts";
import { JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { performing } from "./perform.ts";
import { keepPicture, keptPicture } from "./picture-folder.ts";
import { printActed } from "./print-progress.ts";
import { printScene } from "./print-scene.ts";
import { ACTION_FLAGS, FILE, NAME, PAIRS, pairsIn, storeOf } from "./shared.ts";
import { alreadyExists } from "./store.ts";

const say = {
  noMaterial: t("this game's walls have no material.", "les murs de ce jeu n'ont pas de matériau."),
  packed: phrase(
    "{path} holds the scene and {count|# picture|# pictures}.",
    "{path} contient la scène et {count|# image|# images}.",
  ),
};

const METRES = t("METRES", "MÈTRES");
const ARCHIVE = { name: t("ARCHIVE", "ARCHIVE") };

/** The picture is kept once the action is known to be good, and before the scene that needs it is saved. */
async function actWithPicture(
  args: Arguments,
  terminal: Terminal,
  read: (scene: Scene) => { action: Action; picture?: Picture },
): Promise<void> {
  const store = storeOf(args);
  const acted = await store.change((scene) => {
    const { action, picture } = read(scene);
    const done = act(scene, { ...action, note: args.get("note") });
    if (picture) keepPicture(store.path, picture);
    return done;
  });
  printActed(acted, store.path, terminal);
}

function wallFields({ kit: { wallKind } }: Scene, material: string | undefined, pairs: readonly string[]) {
  const [field] = wallKind?.wall.material ?? [];
  if (material !== undefined && !field) throw new Refusal("bad-input", say.noMaterial, { field: "material" });
  const made: [string, string][] = field && material !== undefined ? [[field, material]] : [];
  return sheetFromText(wallKind?.fields ?? {}, [...made, ...pairsIn(pairs)]);
}

export const map: Command = {
  name: "scene map",
  summary: t(
    "Import a Universal VTT map, or a plain picture.",
    "Importer une carte Universal VTT, ou une simple image.",
  ),
  details: t(
    "It takes .dd2vtt, .uvtt and .df2vtt files, and PNG, JPEG and WebP pictures. The top left corner goes to (0, 0). FIELD=VALUE is written on each wall, as in thickness=30.",
    "Elle accepte les fichiers .dd2vtt, .uvtt et .df2vtt, et les images PNG, JPEG et WebP. Le coin supérieur gauche va en (0 ; 0). CHAMP=VALEUR s'écrit sur chaque mur, comme épaisseur=30.",
  ),
  operands: [FILE, { name: t("MAP", "CARTE") }, { ...PAIRS, optional: true }],
  flags: {
    square: {
      value: METRES,
      about: t("The side of a square; 1.5 unless said.", "Le côté d'une case ; 1,5 par défaut."),
    },
    width: {
      value: METRES,
      about: t(
        "A plain picture's width; unless said, a square is 100 pixels.",
        "La largeur d'une simple image ; par défaut, une case fait 100 pixels.",
      ),
    },
    material: {
      value: PLACEHOLDERS.name,
      about: t(
        "What the walls are made of: brick unless said. In Deadlands, their durability.",
        "Le matériau des murs : de la brique par défaut. Dans Deadlands, leur durabilité.",
      ),
    },
    furniture: { about: t("Import furniture and pillars too.", "Importer aussi les meubles et les piliers.") },
    ...ACTION_FLAGS,
  },
  examples: [],
  async run(args, terminal) {
    const [, path = "", ...pairs] = args.operands;
    const typed = Object.keys(MAP_FIELDS).flatMap((name) =>
      args.has(name) ? [[name, args.get(name) ?? ""] as const] : [],
    );
    const options = { ...fieldsFromText(MAP_FIELDS, typed), furniture: args.has("furniture"), lang: terminal.lang };
    const content = await readBytes(path, SCENE_LIMITS.mapBytes);
    await actWithPicture(args, terminal, (scene) =>
      readMap(content, { ...options, fields: wallFields(scene, args.get("material"), pairs) }),
    );
  },
};

export const portrait: Command = {
  name: "scene portrait",
  summary: t("Give a token a PNG, JPEG or WebP portrait.", "Donner à un pion un portrait PNG, JPEG ou WebP."),
  operands: [FILE, NAME, { name: t("PICTURE", "IMAGE") }],
  flags: ACTION_FLAGS,
  examples: [],
  async run(args, terminal) {
    const [, name = "", path = ""] = args.operands;
    const picture = readPicture(await readBytes(path, SCENE_LIMITS.mapBytes));
    const action = { type: "set", name, fields: { portrait: picture.id } } as const;
    await actWithPicture(args, terminal, () => ({ action, picture }));
  },
};

const DOOR_ACTION = choice(t("Action", "Action"), {
  open: t("open", "ouvrir"),
  close: t("close", "fermer"),
  lock: t("lock", "verrouiller"),
  unlock: t("unlock", "déverrouiller"),
});

export const door: Command = {
  name: "scene door",
  summary: t("Open, close, lock or unlock a door.", "Ouvrir, fermer, verrouiller ou déverrouiller une porte."),
  operands: [FILE, NAME, { name: t("open|close|lock|unlock", "ouvrir|fermer|verrouiller|déverrouiller") }],
  flags: ACTION_FLAGS,
  examples: [],
  run: performing(([name = "", to = ""]) => ({ type: "door", name, to: DOOR_ACTION.reader.fromText(to) })),
};

export const pack: Command = {
  name: "scene pack",
  summary: t(
    "Export a scene and its pictures as one ZIP file.",
    "Exporter une scène et ses images en un seul fichier ZIP.",
  ),
  operands: [FILE, ARCHIVE],
  flags: {},
  examples: [],
  async run(args, terminal) {
    const [store, [, path = ""]] = [storeOf(args), args.operands];
    const scene = await store.read();
    const pictures = [];
    for (const id of picturesOf(scene)) pictures.push(await keptPicture(store.path, id));
    await writeFile(path, packScene(scene, pictures), { flag: "wx" }).catch((error) => {
      throw errorCode(error) === "EEXIST" ? alreadyExists(path) : fileFailure(error, "write", path);
    });
    terminal.print([terminal.say(say.packed({ path, count: pictures.length }))]);
  },
};

export const unpack: Command = {
  name: "scene unpack",
  summary: t(
    "Make a scene's file, with its pictures, from a ZIP export.",
    "Recréer une scène et ses images depuis un export ZIP.",
  ),
  operands: [FILE, ARCHIVE],
  flags: JSON_FLAG,
  examples: [],
  async run(args, terminal) {
    const [store, [, path = ""]] = [storeOf(args), args.operands];
    const { scene, pictures } = unpackScene(await readBytes(path, SCENE_LIMITS.packBytes));
    await store.create(scene);
    for (const picture of pictures) keepPicture(store.path, picture);
    printScene(scene, store.path, terminal);
  },
};
