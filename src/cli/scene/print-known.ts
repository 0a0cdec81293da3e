import type { Play } from "../../engine/play/play.ts";
import { entityKey, type KnownEntity, type PlayerView, readerOf, type Scene, type Viewer } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Arguments } from "../arguments.ts";
import type { Flags } from "../flags.ts";
import { followUpText } from "../rule/print-result.ts";
import { hanging, indented, innerWidth, section } from "../terminal/layout.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { DUE } from "./print-due.ts";
import { orderSection } from "./print-order.ts";
import { entityLines, gapSection, momentOf, settingSection } from "./print-scene.ts";
import { wallSection } from "./print-walls.ts";

const say = {
  both: t("Give --public or --as, not both.", "Donnez --public ou --as, mais pas les deux."),
  noSuchPlayer: phrase(
    "No sheet has {given} as its player, so this is what everyone sees.",
    "Aucune fiche n'a {given} pour joueur : voici donc ce que tout le monde voit.",
  ),
  unknown: phrase("Nothing in sight is called {given}.", "Rien de visible ne s'appelle {given}."),
  labelled: phrase("{label}: {text}", "{label} : {text}"),
};

export const VIEWER_FLAGS: Flags = {
  public: { about: t("Only what every player may know.", "Seulement ce que tous les joueurs peuvent savoir.") },
  as: {
    value: t("PLAYER", "JOUEUR"),
    about: t("Only what this player may know.", "Seulement ce que ce joueur peut savoir."),
  },
};

/** Undefined for the game master. */
export function viewerIn(args: Arguments, scene: Scene, terminal: Terminal): Viewer | undefined {
  const player = args.get("as");
  if (player === undefined) return args.has("public") ? {} : undefined;
  if (args.has("public")) throw new Refusal("bad-request", say.both, { field: "as" });
  const isTheirs = (sheet: Viewer) => sheet.player !== undefined && entityKey(sheet.player) === entityKey(player);
  if (!readerOf(scene).sheets.some(isTheirs)) terminal.warn(say.noSuchPlayer({ given: quote(player) }));
  return { player };
}

function knownLines(entity: KnownEntity, { kinds }: Play, terminal: Terminal): string[] {
  const { fields = {} } = kinds.find(({ id }) => id === entity.kind) ?? {};
  const { gauges: known, ...shown } = entity;
  const gauges = known.map((gauge) => terminal.say(say.labelled({ label: gauge.label, text: gauge.text })));
  return [...entityLines(shown, fields, terminal), ...indented(gauges)];
}

/** A player's view of the scene, or of the entity that has a name. */
export function printKnown(view: PlayerView, play: Play, name: string | undefined, terminal: Terminal): void {
  if (name !== undefined) {
    const entity = view.entities.find((one) => entityKey(one.name) === entityKey(name));
    if (!entity) throw new Refusal("bad-input", say.unknown({ given: quote(name) }), { field: "name" });
    if (terminal.json) terminal.printJson(entity);
    else terminal.print(knownLines(entity, play, terminal));
  } else if (terminal.json) terminal.printJson(view);
  else {
    const kinds = play.kinds.map(({ id, title }) => {
      const lines = view.entities.flatMap((entity) => (entity.kind === id ? knownLines(entity, play, terminal) : []));
      return section(title, lines, terminal);
    });
    const due = view.due.flatMap(({ actor, target, text, optional }) => {
      const said = `${[actor, target].filter(Boolean).join(" → ")} — ${text}`;
      return hanging("•", followUpText(said, optional, terminal), innerWidth(terminal));
    });
    terminal.print(
      [
        terminal.say(play.game.title, "bold"),
        momentOf(view, play)
          .map((one) => terminal.say(one))
          .join(" · "),
      ],
      ...kinds,
      wallSection(view.walls, terminal),
      settingSection(view, play, terminal),
      orderSection(view, terminal),
      gapSection(view, terminal),
      section(DUE, due, terminal),
    );
  }
}
