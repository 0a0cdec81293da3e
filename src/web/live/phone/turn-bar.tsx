import { Check } from "lucide-react";
import { useEffect } from "react";
import { actingNames, endTurnName, turnName } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { HelpButton } from "../../help/help-button.tsx";
import { Button } from "../../ui/button.tsx";
import { usePhone } from "./phone.ts";

const words = {
  yourRoll: t("Your roll", "À vous de lancer"),
  yourTurn: t("Your turn", "À vous de jouer"),
  theirs: phrase("{names} to act", "À {names} de jouer"),
  anothers: t("Another player's turn", "Au tour d'un autre joueur"),
  theirSide: phrase("{names} to act", "Au camp {names} de jouer"),
  see: t("Show", "Voir"),
};

const BUZZ_MS = 150;

/** Who they are, and whether the table waits for them. */
export function TurnBar() {
  const say = useSay();
  const { prospect, view, actor, tab, aim, isHeld, change, showTab, aimAt } = usePhone();
  const [isTurn, names] = [prospect.acting.length > 0, actingNames(view.order, "now")];
  const theirs = view.order.some(({ state, side }) => state === "now" && side) ? words.theirSide : words.theirs;
  const isKept = view.order.some(({ state, objection }) => state !== "acted" && objection);
  const awaited = names.length > 0 ? theirs({ names }) : isKept ? words.anothers : undefined;
  const isRoll = view.due.some(({ optional, choice }) => !optional || choice !== undefined);
  const call = isRoll ? words.yourRoll : isTurn ? words.yourTurn : undefined;
  useEffect(() => {
    if (call && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [call]);

  function showRoll(): void {
    showTab("play");
    aimAt({});
  }

  return (
    <div className={call ? "turn-bar called" : "turn-bar"}>
      <div>
        <h1>
          {actor?.name ?? prospect.player} · {say(turnName(prospect.scene.kit.play, view.round, view.phase))}
        </h1>
        <p role="status">{call ? say(call) : awaited && say(awaited)}</p>
      </div>
      {isRoll && (tab !== "play" || aim.target !== undefined || aim.spot) && (
        <Button onPress={showRoll}>{say(words.see)}</Button>
      )}
      {isTurn && (
        <Button icon={Check} isDisabled={isHeld} onPress={() => change({ type: "done" })}>
          {say(endTurnName(prospect.scene.kit.play))}
        </Button>
      )}
      <HelpButton topic="playing" />
    </div>
  );
}
