import { Download } from "lucide-react";
import { homebrewTables } from "../../../engine/homebrew.ts";
import { EXPORT_FORMATS, exportSheets } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { language, useSay } from "../../app/language.ts";
import { RulingSwitch } from "../../result/ruling-switch.tsx";
import { Button } from "../../ui/button.tsx";
import { Fold } from "../../ui/controls.tsx";
import { CampaignTools, Titles } from "../campaign/campaign-setup.tsx";
import { download } from "../storage/files.ts";
import { useTable } from "../table/table.ts";
import { HomebrewEditor } from "./homebrew-editor.tsx";
import { LiveForm } from "./live-form.tsx";
import { SheetImport } from "./sheet-import.tsx";

const words = {
  sheets: t("Sheets", "Fiches"),
  import: t("Import sheets", "Importer des fiches"),
  formats: t(
    "CSV, JSON or YAML, with the columns name and kind, then one a field. An export makes a good model.",
    "CSV, JSON ou YAML, avec les colonnes nom et type, puis une par champ. Un export fait un bon modèle.",
  ),
  exportAs: phrase("Export as {format}", "Exporter en {format}"),
  sheetsEnding: t("-sheets", "-fiches"),
  rulings: t("Rulings", "Arbitrages"),
  homebrew: t("Homebrew rows", "Ajouts maison"),
};

const always = () => true;

/** All that belongs to the scene as a whole. */
export function SetupPanel() {
  const say = useSay();
  const { view, scene, edit, change } = useTable();
  const { kit } = scene;
  const { settings, game } = kit.play;
  const [rulings, tables] = [[...kit.rulebook.rulings.values()], homebrewTables(game)];

  return (
    <>
      <Titles />
      {settings && (
        <LiveForm
          id="settings"
          fields={settings}
          values={view.settings}
          leads={always}
          onChange={(changes) => edit({ type: "settings", settings: changes })}
        />
      )}
      <CampaignTools />
      <section className="stack tight">
        <h2 className="eyebrow">{say(words.sheets)}</h2>
        <div className="tools">
          <SheetImport label={say(words.import)} />
          {EXPORT_FORMATS.map((format) => (
            <Button
              key={format}
              icon={Download}
              onPress={() =>
                download(
                  view.title,
                  `${say(words.sheetsEnding)}.${format}`,
                  exportSheets(scene, format, language.get()),
                )
              }
            >
              {say(words.exportAs({ format: format.toUpperCase() }))}
            </Button>
          ))}
        </div>
        <p className="hint">{say(words.formats)}</p>
      </section>
      {rulings.length > 0 && (
        <Fold summary={say(words.rulings)}>
          {rulings.map((ruling) => (
            <RulingSwitch
              key={ruling.id}
              ruling={ruling}
              chosen={view.rulings}
              onChange={(id, value) => change({ type: "rulings", rulings: { [id]: value } })}
            />
          ))}
        </Fold>
      )}
      {tables.length > 0 && (
        <Fold summary={say(words.homebrew)}>
          {tables.map((table) => (
            <HomebrewEditor key={table.name} table={table} />
          ))}
        </Fold>
      )}
    </>
  );
}
