import { useEffect, useMemo } from "react";
import type { Field } from "../../../engine/fields/field.ts";
import type { Point } from "../../../engine/geometry.ts";
import type { Call } from "../../../engine/play/stage.ts";
import { rowsOf } from "../../../engine/table.ts";
import { fieldsOf, previewAction, readerOf, type Scene } from "../../../scenes.ts";
import { type Text, t } from "../../../text/language.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { capitalised, useSay } from "../../app/language.ts";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { throwsOf } from "./aim.ts";
import { CallRow } from "./call-row.tsx";
import { DiceSwitch } from "./dice-switch.tsx";

const words = {
  title: t("Throw there", "Lancer à cet endroit"),
  shown: t("Shown on the map", "En aperçu sur la carte"),
};

function choicesIn(scene: Scene, field: Field | undefined): { id: string; name: Text }[] {
  const shape = field?.shape;
  if (shape?.kind === "item") return [...rowsOf(shape.table, readerOf(scene).homebrew)];
  return shape?.kind === "choice" ? Object.entries(shape.values).map(([id, name]) => ({ id, name })) : [];
}

/** One for each thing that can be thrown. A rule that has no list of them asks in its form. */
function throwsAt(scene: Scene, { sheet }: Piece, spot: Point): { title: Text; call: Call }[] {
  return throwsOf(scene, sheet).flatMap(({ binding, actor, thrown }) => {
    const call = { rule: binding.rule.id, actor, input: { ...spot } };
    const choices = choicesIn(scene, fieldsOf(binding)[thrown]);
    if (choices.length === 0) return { title: binding.rule.title, call };
    return choices.map(({ id, name }) => ({ title: name, call: { ...call, input: { ...spot, [thrown]: id } } }));
  });
}

/** After the thrower and the ground, the explosive. A finger can't hover, so the first one's rings show at once. */
export function Throws({ actor, spot }: { actor: Piece; spot: Point }) {
  const say = useSay();
  const { scene, previewed } = useTable();
  const throws = useMemo(() => throwsAt(scene, actor, spot), [scene, actor, spot]);
  const [first] = throws;

  useEffect(() => {
    const preview = first && attempt(() => previewAction(scene, { type: "do", ...first.call }));
    previewed.set(preview instanceof Refusal ? undefined : preview?.marks);
    return () => previewed.set(undefined);
  }, [scene, first, previewed]);

  return (
    <section className="offered throws stack tight" aria-label={say(words.title)}>
      <div className="row spread">
        <h3 className="eyebrow">{say(words.title)}</h3>
        <DiceSwitch />
      </div>
      <ul className="calls">
        {throws.map(({ title, call }) => (
          <CallRow
            key={JSON.stringify(call)}
            title={capitalised(say(title))}
            about={call === first?.call ? say(words.shown) : undefined}
            action={{ type: "do", ...call }}
            form={{ call }}
          />
        ))}
      </ul>
    </section>
  );
}
