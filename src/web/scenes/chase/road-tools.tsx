import { CarFront, Dices, ListOrdered } from "lucide-react";
import { useMemo, useState } from "react";
import type { Fields } from "../../../engine/fields/field.ts";
import { choice, integer, text } from "../../../engine/fields/kinds.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { LONGEST_NAME } from "../../../engine/play/kind.ts";
import { road } from "../../../engine/play/road-sheets.ts";
import { type Action, ROUTE_LABEL, readerOf, roadsOf, STYLE_FIELDS, trafficFields } from "../../../scenes.ts";
import { t, verbatim } from "../../../text/language.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../editors/form-dialog.tsx";
import { useTable } from "../table/table.ts";

const words = {
  title: t("Roads", "Routes"),
  route: t("Lay out", "Composer"),
  style: t("Generate", "Tirer au sort"),
  traffic: t("Add traffic", "Ajouter de la circulation"),
};

const TITLES = {
  route: t("Lay out a road", "Composer une route"),
  style: t("Generate a road", "Tirer une route au sort"),
  traffic: words.traffic,
};

const NAME = text(t("Name", "Nom"), LONGEST_NAME)
  .optional()
  .prominent()
  .explained(t("Name a road that is there to lengthen it.", "Nommez une route existante pour la prolonger."));

const ROUTE = text(ROUTE_LABEL, 10_000).explained(
  t(
    "Metres and degrees, such as: 300, left 60, 200, ice 40, right 90, obstacle lane 2, 400.",
    "En mètres et en degrés, comme : 300, gauche 60, 200, verglas 40, droite 90, obstacle voie 2, 400.",
  ),
);

const SEED = integer(t("Seed", "Graine"), { max: Number.MAX_SAFE_INTEGER })
  .optional()
  .explained(t("The same seed gives the same road.", "Une même graine redonne la même route."));

/** With no default, so that a style's own, or those of a road being lengthened, hold unless one is given. */
const LOOK = Object.fromEntries(
  (["lanes", "oncomingLanes", "surface", "barriers", "laneWidth"] as const).map((name) => [
    name,
    road.fields[name].optional(),
  ]),
);

const ROAD_FORMS = {
  route: { route: ROUTE, name: NAME, ...LOOK },
  style: { ...STYLE_FIELDS, name: NAME, seed: SEED, ...LOOK },
};

type Form = keyof typeof TITLES;

function RoadDialog({ form, names, onClose }: { form: Form; names: readonly string[]; onClose: () => void }) {
  const [say, lang, { scene, edit, plan }] = [useSay(), useLang(), useTable()];
  const fields = useMemo((): Fields => {
    if (form !== "traffic") return ROAD_FORMS[form];
    const which = choice(road.title, Object.fromEntries(names.map((name) => [name, verbatim(name)])));
    return { ...(names.length > 1 && { road: which }), ...trafficFields(scene.kit) };
  }, [form, names, scene.kit]);

  async function send(values: RawValues) {
    const look = Object.entries(values).filter(([name]) => name in LOOK);
    const type = form === "traffic" ? form : "road";
    const refusal = await edit({ ...values, type, fields: Object.fromEntries(look), lang } as Action);
    if (!refusal && type === "road") plan.frame();
    return refusal;
  }

  return (
    <FormDialog
      title={say(TITLES[form])}
      submit={say(words[form])}
      fields={fields}
      leads={(name, field) => field.isProminent && !(form === "style" && name in LOOK)}
      onSubmit={send}
      onClose={onClose}
    />
  );
}

/** Roads that are not drawn by hand, and their traffic. */
export function RoadTools() {
  const say = useSay();
  const { scene } = useTable();
  const [form, setForm] = useState<Form>();
  const names = useMemo(() => roadsOf(readerOf(scene)).map(({ name }) => name), [scene]);
  if (!scene.kit.play.driving) return null;
  return (
    <section className="stack tight">
      <h2 className="eyebrow">{say(words.title)}</h2>
      <div className="tools">
        <Button icon={ListOrdered} onPress={() => setForm("route")}>
          {say(words.route)}
        </Button>
        <Button icon={Dices} onPress={() => setForm("style")}>
          {say(words.style)}
        </Button>
        {names.length > 0 && (
          <Button icon={CarFront} onPress={() => setForm("traffic")}>
            {say(words.traffic)}
          </Button>
        )}
      </div>
      {form && <RoadDialog form={form} names={names} onClose={() => setForm(undefined)} />}
    </section>
  );
}
