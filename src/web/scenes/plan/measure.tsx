import { Scaling } from "lucide-react";
import { useState } from "react";
import { number } from "../../../engine/fields/kinds.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { type Backdrop, backdropOf, scaleBackdrop, wallsCrossed } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../editors/form-dialog.tsx";
import { lengthBetween } from "../map/ground.tsx";
import { useTable } from "../table/table.ts";

const words = {
  through: phrase("{length}, through {names}", "{length}, à travers {names}"),
  how: t(
    "To scale the picture, measure something on it whose length you know.",
    "Pour mettre l'image à l'échelle, mesurez-y quelque chose dont vous connaissez la longueur.",
  ),
  scale: t("Scale the picture", "Mettre l'image à l'échelle"),
  apply: t("Apply", "Appliquer"),
  distance: t("True distance between the two points", "Distance réelle entre les deux points"),
  alone: t("Walls and tokens stay where they are.", "Les murs et les pions restent à leur place."),
};

const TRUE_DISTANCE = {
  metres: { distance: number(words.distance, { min: 0.01, max: 1e6, unit: "m" }).explained(words.alone) },
  squares: { distance: number(words.distance, { min: 0.01, max: 1e6 }).explained(words.alone) },
};
const MOST_NAMES = 8;

/** What the ruler has found, which may give the picture its scale. */
export function Measure() {
  const [say, lang] = [useSay(), useLang()];
  const { scene, plan, edit } = useTable();
  const [isScaling, setScaling] = useState(false);
  const { from, to } = plan.begun ?? {};
  const [backdrop, { grid = false }] = [backdropOf(scene), scene.kit.play];
  if (!from || !to) return backdrop && <p className="hint">{say(words.how)}</p>;

  const length = lengthBetween(from, to, grid, lang);
  const crossed = wallsCrossed(scene, from, to).map(({ name }) => name);
  const names = crossed.length > MOST_NAMES ? [...crossed.slice(0, MOST_NAMES), "…"] : crossed;

  const scale = async (present: Backdrop, { distance }: RawValues) => {
    const scaled = attempt(() => scaleBackdrop(present, from, to, Number(distance)));
    const refusal = scaled instanceof Refusal ? scaled : await edit({ type: "backdrop", backdrop: scaled });
    if (refusal) return refusal;
    plan.begin(undefined);
    plan.frame();
    return undefined;
  };

  return (
    <>
      <p className="measure" role="status">
        {names.length > 0 ? say(words.through({ length, names })) : length}
      </p>
      {backdrop && (
        <Button className="small" icon={Scaling} onPress={() => setScaling(true)}>
          {say(words.scale)}
        </Button>
      )}
      {backdrop && isScaling && (
        <FormDialog
          title={say(words.scale)}
          submit={say(words.apply)}
          fields={TRUE_DISTANCE[grid ? "squares" : "metres"]}
          onSubmit={(values) => scale(backdrop, values)}
          onClose={() => setScaling(false)}
        />
      )}
    </>
  );
}
