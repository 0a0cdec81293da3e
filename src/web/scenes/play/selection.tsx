import { ArrowRightLeft, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { ROLE_NAMES } from "../../../scene/casting.ts";
import { callsFor } from "../../../scene/views/preview.ts";
import { t } from "../../../text/language.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { IconButton } from "../../ui/button.tsx";
import { SheetEditor } from "../editors/sheet-editor.tsx";
import { Emblem } from "../map/glyph.tsx";
import type { Piece } from "../map/pieces.ts";
import { Gauges } from "../table/gauges.tsx";
import { useTable } from "../table/table.ts";
import { AnyRule } from "./any-rule.tsx";
import { CallRow } from "./call-row.tsx";
import { DiceSwitch } from "./dice-switch.tsx";
import { DueList } from "./due-list.tsx";

const words = {
  letGo: t("Clear the selection", "Désélectionner"),
  swap: t("Swap actor and target", "Échanger l'acteur et la cible"),
  rules: t("Rules", "Règles"),
  pickTarget: t("Tap a target for the rules that take two.", "Touchez une cible pour les règles qui en demandent une."),
  none: t("No rule ties these two as things stand.", "Aucune règle ne lie ces deux-là pour l'instant."),
};

/** Past this many rules, they are listed under their topics. */
const FEW_RULES = 7;

function Who({ piece, caption, children }: { piece: Piece; caption: string; children?: ReactNode }) {
  const say = useSay();
  return (
    <div className="who">
      <Emblem token={piece.token} hue={piece.hue} />
      <div>
        <h2>{piece.name}</h2>
        <span className="hint">{caption}</span>
        {piece.conditions.map(say).map((condition) => (
          <span key={condition} className="condition">
            {capitalised(condition)}
          </span>
        ))}
      </div>
      {children}
    </div>
  );
}

interface Props {
  actor: Piece;
  target: Piece | undefined;
}

function Rules({ actor, target }: Props) {
  const say = useSay();
  const { scene } = useTable();
  const { kit } = scene;
  const calls = useMemo(() => callsFor(scene, actor.name, target?.name), [scene, actor, target]);
  const topics = kit.rulebook.games[0]?.topics ?? [];
  const groups =
    calls.length <= FEW_RULES
      ? [{ title: undefined, calls }]
      : topics.map(({ title, rules }) => ({
          title,
          calls: calls.filter((call) => rules.some(({ id }) => id === call.rule)),
        }));

  return (
    <section className="offered stack tight" aria-label={say(words.rules)}>
      <div className="row spread">
        <h3 className="eyebrow">{say(words.rules)}</h3>
        <DiceSwitch />
      </div>
      {groups
        .filter((group) => group.calls.length > 0)
        .map((group) => (
          <div key={group.title?.en ?? ""}>
            {group.title && <h4>{say(group.title)}</h4>}
            <ul className="calls">
              {group.calls.map((call) => (
                <CallRow
                  key={call.rule}
                  title={say(kit.rule(call.rule).title)}
                  action={{ type: "do", ...call }}
                  form={{ call }}
                />
              ))}
            </ul>
          </div>
        ))}
      {!target && <p className="hint">{say(words.pickTarget)}</p>}
      {target && calls.length === 0 && <p className="hint">{say(words.none)}</p>}
      <AnyRule />
    </section>
  );
}

/** The actor with its rules and its sheet or, once there is a target, the rules between the two. */
export function Selection({ actor, target }: Props) {
  const say = useSay();
  const { scene, focusOn } = useTable();
  const letGo = <IconButton icon={X} label={say(words.letGo)} onPress={() => focusOn({ panel: "play" })} />;

  if (target) {
    const swap = () => focusOn({ panel: "play", actor: target.name, target: actor.name });
    return (
      <>
        <div className="pair">
          <Who piece={actor} caption={say(ROLE_NAMES.actor)} />
          <IconButton icon={ArrowRightLeft} label={say(words.swap)} onPress={swap} />
          <Who piece={target} caption={say(ROLE_NAMES.target)} />
          {letGo}
        </div>
        <Rules actor={actor} target={target} />
        <div className="stack tight">
          {target.gauges.length > 0 && <h3 className="eyebrow">{target.name}</h3>}
          <Gauges piece={target} />
        </div>
      </>
    );
  }
  return (
    <>
      <div className="stack tight">
        <Who piece={actor} caption={say(scene.kit.kind(actor.sheet.kind).title)}>
          {letGo}
        </Who>
        <Gauges piece={actor} />
        {actor.sheet.notes && <p className="notes">{actor.sheet.notes}</p>}
      </div>
      <DueList about={actor.name} />
      <Rules actor={actor} target={undefined} />
      <SheetEditor key={actor.name} piece={actor} />
    </>
  );
}
