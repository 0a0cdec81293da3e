import "./roster.css";
import { EyeOff, MapPinOff, Plus } from "lucide-react";
import { memo, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { Toolbar } from "react-aria-components";
import type { Card } from "../../../chance/cards.ts";
import type { Look } from "../../../engine/play/kind.ts";
import type { Turn } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { PlayingCard } from "../../draws/playing-card.tsx";
import { Button } from "../../ui/button.tsx";
import { AddDialog } from "../editors/add-dialog.tsx";
import { Emblem } from "../map/glyph.tsx";
import { addsToSelection } from "../map/handling.ts";
import type { Piece } from "../map/pieces.ts";
import { Bar } from "./gauges.tsx";
import { toggle } from "./group.ts";
import { useTable } from "./table.ts";
import { TurnSign } from "./turn-sign.tsx";

const words = {
  title: t("In order of play", "Dans l'ordre d'action"),
  add: t("Add", "Ajouter"),
  hidden: t("hidden from players", "caché aux joueurs"),
  offMap: t("not on the map", "hors de la carte"),
  aboard: phrase("aboard {vehicle}", "à bord de {vehicle}"),
};

/** Where roster.css makes a column of it, and so changes the arrow keys that run through it. */
const wideScreen = matchMedia("(width >= 70rem)");

function watchWidth(listener: () => void): () => void {
  wideScreen.addEventListener("change", listener);
  return () => wideScreen.removeEventListener("change", listener);
}

/** Those who act, in their order and each followed by its passengers; then the scenery and the records. */
function lineUp(pieces: readonly Piece[], order: readonly Turn[]): Piece[] {
  const ranks = new Map(order.map(({ name }, index) => [name, index] as const).reverse());
  const rank = ({ name, within, token }: Piece) => {
    const ofVehicle = within === undefined ? undefined : ranks.get(within);
    return ranks.get(name) ?? (ofVehicle === undefined ? order.length + (token ? 0 : 1) : ofVehicle + 0.5);
  };
  return pieces.toSorted((first, second) => rank(first) - rank(second));
}

/** Plain values only, so that an action redraws only the members that it changed. */
interface MemberProps {
  name: string;
  token: Look | undefined;
  hue: number | undefined;
  portrait: string | undefined;
  detail: string;
  isAlarming: boolean;
  isHidden: boolean;
  isOffMap: boolean;
  health: number | undefined;
  cards: string;
  turn: Turn["state"] | undefined;
  part: "actor" | "target" | undefined;
}

const Member = memo(function Member({
  name,
  token,
  hue,
  portrait,
  detail,
  health,
  cards,
  turn,
  part,
  ...is
}: MemberProps) {
  const say = useSay();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (part || turn === "now") button.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [part, turn]);
  return (
    <button
      ref={button}
      type="button"
      className={`member ${part ?? ""}`}
      value={name}
      data-turn={turn}
      aria-pressed={part !== undefined}
    >
      <Emblem token={token} hue={hue} portrait={portrait} />
      <span className="member-text">
        <b>{name}</b>
        {detail && <small className={is.isAlarming ? "alarming" : undefined}>{detail}</small>}
        {health !== undefined && <Bar filled={health} health={health} />}
      </span>
      {turn && turn !== "waiting" && <TurnSign state={turn} />}
      {is.isHidden && <EyeOff role="img" aria-label={say(words.hidden)} />}
      {is.isOffMap && <MapPinOff role="img" aria-label={say(words.offMap)} />}
      {cards && (
        <span className="member-cards">
          {cards.split(" ").map((card) => (
            <PlayingCard key={card} card={card as Card} />
          ))}
        </span>
      )}
    </button>
  );
});

/** Everyone and everything in the scene, on the map or not. Tapping one is like tapping its token. */
export function Roster() {
  const say = useSay();
  const table = useTable();
  const { scene, view, pieces, actor, target, group, pick } = table;
  const [adding, setAdding] = useState(false);
  const isColumn = useSyncExternalStore(watchWidth, () => wideScreen.matches);
  const { order } = view;
  const states = new Map(order.map(({ name, state }) => [name, state]));
  const hands = new Map(order.map(({ name, cards = [] }) => [name, cards.join(" ")]));

  const detailOf = ({ conditions, within, token, sheet }: Piece) => {
    if (conditions.length > 0) return conditions.map(say).join(", ");
    if (within !== undefined) return say(words.aboard({ vehicle: within }));
    return token ? "" : say(scene.kit.kind(sheet.kind).title);
  };

  return (
    <section className="roster" aria-labelledby="roster-title">
      <h2 id="roster-title" className="eyebrow">
        {say(words.title)}
      </h2>
      <Toolbar
        aria-labelledby="roster-title"
        className="members"
        orientation={isColumn ? "vertical" : "horizontal"}
        onClick={({ target, ...keys }) => {
          const member = target instanceof Element && target.closest<HTMLButtonElement>(".member");
          if (member && addsToSelection(keys)) toggle(table, member.value);
          else if (member) pick(member.value);
        }}
      >
        {lineUp(pieces, order).map((piece) => (
          <Member
            key={piece.name}
            name={piece.name}
            token={piece.token}
            hue={piece.hue}
            portrait={piece.portrait}
            detail={capitalised(detailOf(piece))}
            isAlarming={piece.conditions.length > 0}
            isHidden={piece.sheet.hidden === true}
            isOffMap={piece.token !== undefined && !piece.place}
            health={piece.health}
            cards={hands.get(piece.name) ?? ""}
            turn={states.get(piece.name)}
            part={piece === actor || group?.includes(piece) ? "actor" : piece === target ? "target" : undefined}
          />
        ))}
      </Toolbar>
      <Button variant="quiet" icon={Plus} onPress={() => setAdding(true)}>
        <span>{say(words.add)}</span>
      </Button>
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </section>
  );
}
