import { dateName, entityKey, type Scene, turnName, viewCampaign } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import type { Command } from "../command.ts";
import { JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import { paragraph } from "../help/command-help.ts";
import { performing } from "../scene/perform.ts";
import { FILE, NOTE_FLAG, storeOf } from "../scene/shared.ts";
import { hanging, innerWidth, section } from "../terminal/layout.ts";

const say = {
  scenes: t("Scenes", "Scènes"),
  current: t("current", "en cours"),
  empty: t("empty", "vide"),
  more: phrase("{count} more", "{count} de plus"),
};

const TITLE = { name: PLACEHOLDERS.title };
const NAMES = t("NAMES", "NOMS");
const FLAGS = { ...NOTE_FLAG, ...JSON_FLAG };
const NAMES_SHOWN = 8;

/** Names are parted by commas, unless the whole is a name. */
function namesIn(scene: Scene, given: readonly string[]): string[] {
  const known = new Set(viewCampaign(scene).scenes.flatMap(({ entities }) => entities.map(entityKey)));
  const parts = given.flatMap((typed) => (known.has(entityKey(typed)) ? typed : typed.split(",")));
  return parts.map((name) => name.trim()).filter(Boolean);
}

export const add: Command = {
  name: "campaign add",
  summary: t(
    "Prepare a scene. Fill it with the “scene” commands and --scene.",
    "Préparer une scène. Remplissez-la avec les commandes « scene » et --scene.",
  ),
  operands: [FILE, TITLE],
  flags: FLAGS,
  examples: ["campaign add battle.json Pursuit"],
  run: performing(([title = ""]) => ({ type: "add-scene", title })),
};

export const go: Command = {
  name: "campaign go",
  summary: t(
    "Make a scene the current one. Those with a player come along, with all that they own.",
    "Passer à une scène. Ceux qui ont un joueur suivent, avec tout ce qu'ils possèdent.",
  ),
  operands: [FILE, TITLE],
  flags: {
    bring: {
      value: NAMES,
      about: t(
        "Others who come, from any scene, parted by commas.",
        "Ceux qui viennent aussi, de n'importe quelle scène, séparés par des virgules.",
      ),
    },
    leave: { value: NAMES, about: t("Those who stay after all.", "Ceux qui restent malgré tout.") },
    ...FLAGS,
  },
  examples: ["campaign go battle.json Pursuit --bring Aurore"],
  run: performing(([to = ""], args, scene) => ({
    type: "go",
    to,
    bring: namesIn(scene, args.all("bring")),
    leave: namesIn(scene, args.all("leave")),
  })),
};

export const rename: Command = {
  name: "campaign rename",
  summary: t("Give a scene another title.", "Donner un autre titre à une scène."),
  operands: [FILE, TITLE, { name: t("NEW", "NOUVEAU") }],
  flags: FLAGS,
  examples: [],
  run: performing(([scene = "", title = ""]) => ({ type: "rename-scene", scene, title })),
};

export const remove: Command = {
  name: "campaign remove",
  summary: t(
    "Remove a scene, with all that is in it. Undo brings it back.",
    "Supprimer une scène, avec tout ce qu'elle contient. « undo » la rétablit.",
  ),
  operands: [FILE, TITLE],
  flags: FLAGS,
  examples: [],
  run: performing(([scene = ""]) => ({ type: "remove-scene", scene })),
};

export const list: Command = {
  name: "campaign list",
  summary: t("List the scenes, and who is in each.", "Lister les scènes, et qui s'y trouve."),
  operands: [FILE],
  flags: JSON_FLAG,
  examples: ["campaign list battle.json"],
  async run(args, terminal) {
    const scene = await storeOf(args).read();
    const [view, { play }] = [viewCampaign(scene), scene.kit];
    if (terminal.json) return terminal.printJson(view);
    const lines = view.scenes.flatMap(({ title, current, round, phase, entities }) => {
      const hidden = entities.length - NAMES_SHOWN;
      const names = [...entities.slice(0, NAMES_SHOWN), ...(hidden > 0 ? [say.more({ count: hidden })] : [])];
      const facts = [...(current ? [say.current] : []), turnName(play, round, phase)].map((one) => terminal.say(one));
      const cast = names.map((name) => terminal.say(name)).join(", ") || terminal.say(say.empty);
      return [
        ...hanging(current ? "▸" : " ", [terminal.say(title, "cyan"), ...facts].join(" · "), innerWidth(terminal)),
        ...hanging("   ", cast, innerWidth(terminal)),
      ];
    });
    const about = [play.game.title, ...(play.calendar ? [dateName(view.clock)] : [])].map((one) => terminal.say(one));
    terminal.print(
      [terminal.say(view.title, "bold"), ...paragraph(about.join(" · "), terminal)],
      section(say.scenes, lines, terminal),
    );
  },
};
