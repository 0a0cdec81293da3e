import { ListChecks, SquarePen, Trash2 } from "lucide-react";
import { useMemo } from "react";
import { readerOf, viewWalls, type WallView } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { LiveForm } from "../editors/live-form.tsx";
import { useTable } from "../table/table.ts";
import { DoorButtons } from "./door-buttons.tsx";
import { materialFields } from "./material.ts";

const words = {
  count: phrase("{count} chosen", "{count|# élément choisi|# éléments choisis}"),
  all: t("Choose all the walls", "Choisir tous les murs"),
  alike: t("All that are alike", "Tous ceux du même type"),
  sheet: t("Sheet", "Fiche"),
  remove: t("Remove", "Retirer"),
};

/** The walls that have been tapped, and what they are made of. A field on which they differ is shown empty. */
export function ChosenWalls() {
  const say = useSay();
  const { scene, plan, edit, change, focusOn } = useTable();
  const { chosen } = plan;
  const [stage, walls] = [readerOf(scene), viewWalls(scene)];
  const fields = useMemo(() => materialFields(scene.kit), [scene.kit]);
  const choose = (test: (wall: WallView) => boolean) => plan.choose(walls.filter(test).map(({ id }) => id));

  const [first] = chosen;
  if (!first) {
    return (
      walls.length > 0 && (
        <Button className="small" icon={ListChecks} onPress={() => choose(({ fixture }) => fixture === "wall")}>
          {say(words.all)}
        </Button>
      )
    );
  }

  const names = chosen.map(({ id }) => id);
  const figure = ({ id }: WallView, field: string) => stage.named(id)[field];
  const shared = Object.keys(fields).filter((field) =>
    chosen.every((one) => figure(one, field) === figure(first, field)),
  );
  const sortOf = (wall: WallView) => [wall.fixture, ...Object.keys(fields).map((field) => figure(wall, field))].join();
  function chooseAlike(): void {
    const sorts = new Set(chosen.map(sortOf));
    choose((wall) => sorts.has(sortOf(wall)));
  }
  const isAlone = chosen.length === 1;
  const form = `material.${first.id}.${chosen.length}`;

  return (
    <section className="chosen-walls stack tight">
      <h2>{isAlone ? first.name : say(words.count({ count: chosen.length }))}</h2>
      {isAlone && <DoorButtons name={first.name} />}
      <div className="tools">
        <Button icon={ListChecks} onPress={chooseAlike}>
          {say(words.alike)}
        </Button>
        {isAlone && (
          <Button icon={SquarePen} onPress={() => focusOn({ panel: "play", actor: first.name })}>
            {say(words.sheet)}
          </Button>
        )}
        <Button icon={Trash2} onPress={() => change({ type: "erase", names })}>
          {say(words.remove)}
        </Button>
      </div>
      <LiveForm
        key={form}
        id={form}
        fields={fields}
        values={Object.fromEntries(shared.map((field) => [field, figure(first, field)]))}
        leads={(_, { isProminent }) => isProminent}
        onChange={(changes) => edit({ type: "set-many", names, fields: changes })}
      />
    </section>
  );
}
