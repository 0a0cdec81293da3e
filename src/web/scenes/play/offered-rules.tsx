import { useMemo } from "react";
import type { Call } from "../../../engine/play/stage.ts";
import { callsFor, type GameKit } from "../../../scenes.ts";
import { type Text, t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { aimedAt, throwsOf } from "./aim.ts";
import { AnyRule } from "./any-rule.tsx";
import { CallRow } from "./call-row.tsx";
import { DiceSwitch } from "./dice-switch.tsx";

const words = {
  rules: t("Rules", "Règles"),
  pickTarget: t(
    "Tap a target for the rules that take two.",
    "Touchez une cible pour voir les règles qui en demandent une.",
  ),
  pickGround: t("To throw something, tap the ground.", "Pour lancer un explosif, touchez le sol."),
  none: t("No rule ties these two as things stand.", "Aucune règle ne s'applique à ces deux-là pour l'instant."),
};

/** Past this many rules, they are listed under their topics. */
const FEW_RULES = 7;

/** Who acts in the place of the one picked: a driver's vehicle, or a vehicle's driver. */
const standIn = ({ actor }: Call, picked: string) => (actor === picked ? undefined : actor);

/** First the rules that only scenes have, which run the round; last those left to a stand-in. */
function grouped({ rulebook, play }: GameKit, calls: Call[], picked: string): { title?: Text; calls: Call[] }[] {
  if (calls.length <= FEW_RULES) return [{ calls }];
  return (rulebook.games[0]?.topics ?? [])
    .map((topic) => {
      const own = calls.filter((call) => topic.rules.some(({ id }) => id === call.rule));
      const rank = play.game.topics.includes(topic)
        ? own.filter((call) => standIn(call, picked)).length / own.length
        : -1;
      return { title: topic.title, calls: own, rank };
    })
    .filter((group) => group.calls.length > 0)
    .sort((first, second) => first.rank - second.rank);
}

/** The rules that make sense for the selection, already filled in. */
export function OfferedRules({ actor, target }: { actor: Piece; target: Piece | undefined }) {
  const say = useSay();
  const { scene, spot } = useTable();
  const { kit } = scene;
  const calls = useMemo(
    () => callsFor(scene, actor.name, target?.name).map((call) => (spot ? aimedAt(scene, call, spot) : call)),
    [scene, actor, target, spot],
  );
  return (
    <section className="offered stack tight" aria-label={say(words.rules)}>
      <div className="row spread">
        <h3 className="eyebrow">{say(words.rules)}</h3>
        <DiceSwitch />
      </div>
      {!target && throwsOf(scene, actor.sheet).length > 0 && <p className="hint">{say(words.pickGround)}</p>}
      {grouped(kit, calls, actor.name).map((group) => (
        <div key={group.title?.en ?? ""}>
          {group.title && <h4>{say(group.title)}</h4>}
          <ul className="calls">
            {group.calls.map((call) => (
              <CallRow
                key={call.rule}
                title={say(kit.rule(call.rule).title)}
                about={standIn(call, actor.name)}
                action={{ type: "do", ...call }}
                form={{ call }}
              />
            ))}
          </ul>
        </div>
      ))}
      {!target && !actor.isWall && <p className="hint">{say(words.pickTarget)}</p>}
      {target && calls.length === 0 && <p className="hint">{say(words.none)}</p>}
      <AnyRule />
    </section>
  );
}
