import { type ChaseRow, type ChaseView, gapText, rowTitle, speedText } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { columnsOrWider, innerWidth, section } from "../terminal/layout.ts";
import type { Terminal } from "../terminal/terminal.ts";

const say = {
  title: phrase("Chase: {road}", "Poursuite : {road}"),
  offRoad: t("off the road", "hors de la route"),
};

function signOf(row: ChaseRow, lane: number): string {
  if (row.is === "bend") return row.side === "left" ? "<" : ">";
  if (row.is === "end") return "=";
  if (row.is === "hazard") return (row.lane ?? lane) === lane ? "~" : "·";
  if (row.lane !== lane) return "·";
  if (row.is === "obstacle") return "#";
  return row.is === "chaser" ? (row.against ? "▼" : "▲") : row.against ? "▽" : "△";
}

function cellsOf(chase: ChaseView, row: ChaseRow, terminal: Terminal): string[] {
  const { lang } = terminal;
  const edge = (side: "left" | "right") => (chase.barriers.includes(side) ? "‖" : "|");
  const car = "speed" in row ? row : undefined;
  const title = [car?.rank && `${car.rank}.`, rowTitle(row, lang), car?.offRoad && `(${say.offRoad[lang]})`];
  const [metres = "", seconds = ""] = gapText(row, lang);
  return [
    edge("left") + chase.lanes.map(({ lane }) => signOf(row, lane)).join(" ") + edge("right"),
    terminal.say(title.filter(Boolean).join(" "), ...(row.is === "chaser" ? (["cyan"] as const) : [])),
    car ? speedText(chase, car.speed, lang) : "",
    metres && `+${metres}`,
    seconds,
  ];
}

/** The furthest ahead first, each with its gap from the chaser behind it. */
export const chaseSection = (chases: readonly ChaseView[], terminal: Terminal): string[] =>
  chases.flatMap((chase, index) => {
    const rows = chase.rows.map((row) => cellsOf(chase, row, terminal));
    const lines = section(say.title({ road: chase.road }), columnsOrWider(rows, innerWidth(terminal)), terminal);
    return index > 0 ? ["", ...lines] : lines;
  });
