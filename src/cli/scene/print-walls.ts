import type { KnownWall } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { innerWidth, section } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";

const say = {
  title: t("Walls, doors and windows", "Murs, portes et fenêtres"),
  more: phrase("and {count|# more|# more}", "et {count|# autre|# autres}"),
  open: t("open", "ouverte"),
  locked: t("locked", "fermée à clé"),
  holed: t("holed", "percé"),
  gone: t("destroyed", "détruit"),
  hidden: t("hidden", "caché"),
};

/** A map may have thousands. */
const MOST_NAMED = 60;

type Listed = KnownWall & { readonly locked?: boolean; readonly hidden?: boolean; readonly holes?: readonly unknown[] };

/** By name alone, doors and windows first. */
export function wallSection(walls: readonly Listed[], terminal: Terminal): string[] {
  const names = walls
    .toSorted((first, second) => Number(first.fixture === "wall") - Number(second.fixture === "wall"))
    .slice(0, MOST_NAMED)
    .map(({ name, open, locked, hidden, holes = [], lines }) => {
      const states = [open && say.open, locked && say.locked, hidden && say.hidden];
      const said = [...states, lines.length === 0 ? say.gone : holes.length > 0 && say.holed];
      return [terminal.say(name), ...said.flatMap((state) => (state ? `[${terminal.say(state)}]` : []))].join(" ");
    });
  if (walls.length > MOST_NAMED) names.push(terminal.say(say.more({ count: walls.length - MOST_NAMED })));
  return section(say.title, names.length > 0 ? wrap(names.join(" · "), innerWidth(terminal)) : [], terminal);
}
