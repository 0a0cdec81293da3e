import "./whose-turn.css";
import { Dices } from "lucide-react";
import { readerOf, rollerOf, whoseTurn } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { useTable } from "../table/table.ts";

const words = {
  title: t("Whose turn", "À qui le tour"),
  unset: t("The order is still to be drawn.", "L'ordre d'action reste à tirer."),
  theirs: phrase("Waiting for {players} to roll.", "C'est à {players} de lancer."),
  forThem: t("Roll for them", "Lancer à leur place"),
  forOne: t("Roll for them", "Lancer à sa place"),
};

function PlayersRolls() {
  const say = useSay();
  const { scene, view, play } = useTable();
  const stage = readerOf(scene);
  const players = [...new Set(view.due.flatMap((task) => (!task.optional && rollerOf(stage, task)?.player) || []))];
  if (players.length === 0) return null;
  const roll = (
    <Button className="small" onPress={() => play({ type: "follow", which: "all", forPlayers: true })}>
      {say(players.length > 1 ? words.forThem : words.forOne)}
    </Button>
  );
  return (
    <div className="whose-turn theirs">
      <p aria-live="polite">{say(words.theirs({ players }))}</p>
      {roll}
    </div>
  );
}

/** Who acts now and next, the roll that sets the order, and the rolls that wait for players. */
export function WhoseTurn() {
  const say = useSay();
  const { scene, view, play } = useTable();
  const { order, due } = view;
  const [sentence, rule] = [whoseTurn(order), scene.kit.play.turns?.roll];
  // Once a round has begun, its order stands.
  const hasBegun = order.some(({ state, cards = [] }) => state === "acted" || cards.length > 0);
  const canRoll = rule !== undefined && order.length > 0 && !hasBegun && !due.some((task) => task.rule === rule);
  return (
    <>
      {(sentence || canRoll) && (
        <section className="whose-turn" aria-label={say(words.title)}>
          <p aria-live="polite">{say(sentence ?? words.unset)}</p>
          {canRoll && (
            <Button className="small" icon={Dices} onPress={() => play({ type: "do", rule, forPlayers: false })}>
              {say(scene.kit.rule(rule).title)}
            </Button>
          )}
        </section>
      )}
      <PlayersRolls />
    </>
  );
}
