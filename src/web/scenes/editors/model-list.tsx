import "./model-list.css";
import { Trash2 } from "lucide-react";
import { type Model, modelsOf, readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { Emblem } from "../map/glyph.tsx";
import { useTable } from "../table/table.ts";
import { addAndPlace } from "./adding.ts";

const words = {
  kept: t("Your models", "Vos modèles"),
  readyMade: t("Ready-made (our own figures)", "Fiches toutes prêtes (chiffres maison)"),
  several: phrase("{title} × {count}", "{title} × {count}"),
  forget: phrase("Delete the model {title}", "Supprimer le modèle {title}"),
  blank: t("Or from scratch", "Ou une fiche vierge"),
};

const COUNTS = [2, 3, 4, 6];

function ModelRow({ model, onAdded }: { model: Model; onAdded: () => void }) {
  const [say, table] = [useSay(), useTable()];
  const { id, title, fields, isKept } = model;
  const kind = table.scene.kit.kind(model.kind);
  const portrait = typeof fields.portrait === "string" ? fields.portrait : undefined;
  async function add(count: number): Promise<void> {
    const refusal = await addAndPlace(table, { type: "add", name: say(title), from: id, count }, onAdded);
    if (refusal) toast(refusal.wording());
  }
  return (
    <li className="model">
      <Button variant="quiet" className="model-name" onPress={() => add(1)}>
        <Emblem
          token={kind.look?.({ ...fields, id: 0, name: id, kind: kind.id }) ?? kind.token}
          hue={undefined}
          portrait={portrait}
        />
        <span>{say(title)}</span>
      </Button>
      {COUNTS.map((count) => (
        <Button
          key={count}
          variant="quiet"
          aria-label={say(words.several({ title, count }))}
          onPress={() => add(count)}
        >
          ×{count}
        </Button>
      ))}
      {isKept && (
        <IconButton
          icon={Trash2}
          label={say(words.forget({ title }))}
          onPress={() => table.change({ type: "remove-model", name: id })}
        />
      )}
    </li>
  );
}

/** One tap adds one of a model, or several. */
export function ModelList({ kind, onAdded }: { kind: string | undefined; onAdded: () => void }) {
  const say = useSay();
  const models = modelsOf(readerOf(useTable().scene)).filter((model) => model.kind === (kind ?? model.kind));
  const shelf = (isKept: boolean) => {
    const shown = models.filter((model) => model.isKept === isKept);
    return (
      shown.length > 0 && (
        <div className="stack tight">
          <h3 className="eyebrow">{say(isKept ? words.kept : words.readyMade)}</h3>
          <ul className="models">
            {shown.map((model) => (
              <ModelRow key={model.id} model={model} onAdded={onAdded} />
            ))}
          </ul>
        </div>
      )
    );
  };
  return (
    <>
      {shelf(true)}
      {shelf(false)}
      {models.length > 0 && <h3 className="eyebrow">{say(words.blank)}</h3>}
    </>
  );
}
