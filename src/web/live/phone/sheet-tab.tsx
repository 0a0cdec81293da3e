import { formatValue } from "../../../engine/display.ts";
import { COMMON_FIELD_NAMES, essentialsOf } from "../../../engine/play/kind.ts";
import type { KnownEntity } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { capitalised, useLang, useSay } from "../../app/language.ts";
import { Conditions } from "../../scenes/log/conditions.tsx";
import { Bar } from "../../scenes/table/gauges.tsx";
import { Fold } from "../../ui/controls.tsx";
import { usePhone } from "./phone.ts";

const REST = t("The rest of the sheet", "Le reste de la fiche");

export function Health({ entity: { gauges, conditions, down } }: { entity: KnownEntity }) {
  return (
    <>
      {conditions.length > 0 && <Conditions {...{ conditions, down }} />}
      {gauges.length > 0 && (
        <dl className="gauges">
          {gauges.map(({ field, label, text, health }) => (
            <div key={field}>
              <dt>{label}</dt>
              <dd>
                <b>{text}</b>
                <Bar filled={health} health={health} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

/** Those of the named fields that say something. */
export function Figures({ entity, names }: { entity: KnownEntity; names: readonly string[] }) {
  const lang = useLang();
  const { fields } = usePhone().prospect.scene.kit.kind(entity.kind);
  return (
    <dl className="facts">
      {names.map((name) => {
        const [field, value] = [fields[name], entity.fields[name]];
        if (!field || value === false || String(value ?? "") === "") return null;
        return (
          <div key={name}>
            <dt>{field.label[lang]}</dt>
            <dd>{formatValue(field.shape, value, lang)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

/** The fields for play first. */
export function Sheet({ entity }: { entity: KnownEntity }) {
  const say = useSay();
  const kind = usePhone().prospect.scene.kit.kind(entity.kind);
  const isListed = (name: string) => !entity.gauges.some(({ field }) => field === name);
  const first = essentialsOf(kind).filter(isListed);
  const rest = Object.keys(kind.fields).filter(
    (name) => name in entity.fields && isListed(name) && !first.includes(name) && !COMMON_FIELD_NAMES.includes(name),
  );
  return (
    <>
      <h2>
        {entity.name} <small className="muted">{capitalised(say(kind.title))}</small>
      </h2>
      <Health entity={entity} />
      <Figures entity={entity} names={first} />
      {rest.length > 0 && (
        <Fold summary={say(REST)}>
          <Figures entity={entity} names={rest} />
        </Fold>
      )}
    </>
  );
}

export function SheetTab() {
  const { prospect, actor } = usePhone();
  const others = prospect.own.filter((entity) => entity.token && entity !== actor);
  return [...(actor ? [actor] : []), ...others].map((entity) => (
    <section key={entity.name} className="own-sheet stack tight">
      <Sheet entity={entity} />
    </section>
  ));
}
