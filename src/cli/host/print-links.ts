import { styleText } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { linkTo } from "../../live/link.ts";
import type { Table } from "../../server/table.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { safeJson, type Terminal } from "../terminal/terminal.ts";
import { HOW_TO_STOP } from "../web/listen.ts";

const say = {
  master: phrase("Game master (keep it to yourself): {link}", "MJ (gardez ce lien pour vous) : {link}"),
  screen: phrase("The room's screen: {link}", "Écran de la salle : {link}"),
  invite: phrase("Invitation for players: {link}", "Invitation pour les joueurs : {link}"),
  owner: phrase("To bring or open a campaign: {link}", "Pour apporter ou ouvrir une campagne : {link}"),
  others: phrase(
    "If phones can't reach it, this machine is also at {urls:or}: choose with --host.",
    "Si les téléphones ne la trouvent pas, cette machine répond aussi sur {urls:or} : choisissez avec --host.",
  ),
  alone: t(
    "Only this machine can reach this address. For phones, join a network and leave --host out.",
    "Seule cette machine atteint cette adresse. Pour les téléphones, rejoignez un réseau et omettez --host.",
  ),
};

/** With more tables than this, their codes are on the game master's screen alone. */
const MOST_CODES = 3;

export interface Hosted {
  /** For phones, and for this machine. */
  readonly url: string;
  readonly here: string;
  readonly otherUrls: readonly string[];
  readonly owner: string | undefined;
  readonly tables: readonly Table[];
}

function linksOf({ scene, room }: Table, here: string) {
  const { screen, invite, seats } = room.company;
  return {
    title: scene.file.title,
    master: linkTo(here, room.seating.master),
    screen: screen.link,
    invite,
    seats: Object.fromEntries(seats.map(({ player, link }) => [player, link])),
  };
}

export function printLinks({ url, here, otherUrls, owner, tables }: Hosted, terminal: Terminal): void {
  const [links, ownerLink] = [tables.map((table) => linksOf(table, here)), owner && linkTo(here, owner, "host")];
  if (terminal.json) {
    process.stdout.write(`${safeJson(JSON.stringify({ url, tables: links, owner: ownerLink }))}\n`);
    return;
  }
  const isAlone = /^https?:\/\/(127\.|\[::1]|localhost)/.test(url);
  terminal.print(
    ...links.map(({ title, master, screen, invite }) => [
      terminal.say(title, "bold"),
      ...[say.master({ link: master }), say.screen({ link: screen }), say.invite({ link: invite })].map((line) =>
        terminal.say(line),
      ),
      ...(links.length > MOST_CODES ? [] : codeOf(invite)),
    ]),
    [
      ...(ownerLink ? [terminal.say(say.owner({ link: ownerLink }), "bold")] : []),
      ...(otherUrls.length > 0 ? [terminal.say(say.others({ urls: otherUrls }))] : []),
      ...(isAlone ? [terminal.say(say.alone, "yellow")] : []),
      terminal.say(HOW_TO_STOP, "dim"),
    ],
  );
}

/** Its blocks are the light squares, so a terminal is told to draw them white on black. */
function codeOf(link: string): string[] {
  const lines = renderUnicodeCompact(link, { border: 2 }).split("\n");
  return process.stdout.isTTY ? lines.map((line) => styleText(["whiteBright", "bgBlack"], line)) : lines;
}
