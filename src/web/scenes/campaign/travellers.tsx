import { inScene, isExample, type ListedScene, partiesFor, readerOf, type Scene } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Fold } from "../../ui/controls.tsx";

const words = {
  coming: phrase("Coming along: {names}", "Du voyage : {names}"),
  more: phrase("{count} more", "{count} de plus"),
  nobody: t("Nobody is coming along: choose who does", "Personne n'est du voyage : choisissez qui vient"),
  rule: t(
    "Those with a player come, with what they own or drive. Wounds and money last; places and speeds don't.",
    "Ceux qui ont un joueur viennent, avec ce qu'ils possèdent ou conduisent. Blessures et argent restent acquis ; positions et vitesses sont oubliées.",
  ),
  from: phrase("Fetch from {title}", "Faire venir de {title}"),
};

const NAMES_SHOWN = 5;

/** By id: those who come or stay because the game master says so. */
export interface Choices {
  readonly bring: readonly number[];
  readonly leave: readonly number[];
}

interface Props {
  campaign: Scene;
  choices: Choices;
  onChange(choices: Choices): void;
}

const comingWith = (campaign: Scene, choices: Choices) => partiesFor(campaign, choices).flatMap(({ sheets }) => sheets);

export const hasTravelled = ({ state }: Scene, id: number): boolean =>
  [...state.parked.values()].some(({ gone }) => gone.has(id));

/** At a table where no sheet names its player, the party is whoever has travelled before, or else an example's own. */
export function usualChoices(campaign: Scene): Choices {
  const current = inScene(campaign);
  const { played, sheets } = readerOf(current);
  if (played.length > 0) return { bring: [], leave: [] };
  const travelled = sheets.filter(({ id, owner }) => !owner && hasTravelled(current, id));
  const names = isExample(campaign) ? campaign.kit.play.example.party : undefined;
  const party = travelled.length > 0 ? travelled : sheets.filter(({ name }) => names?.includes(name));
  return { bring: party.map(({ id }) => id), leave: [] };
}

function Checklist({ campaign, choices, onChange, scene }: Props & { scene: ListedScene }) {
  const stage = readerOf(inScene(campaign, scene.id));
  const coming = new Set(comingWith(campaign, choices).map(({ id }) => id));
  function choose(id: number, comes: boolean): void {
    const [bring, leave] = [choices.bring.filter((one) => one !== id), choices.leave.filter((one) => one !== id)];
    const comesAnyway = comingWith(campaign, { bring, leave }).some((sheet) => sheet.id === id);
    if (comes !== comesAnyway) (comes ? bring : leave).push(id);
    onChange({ bring, leave });
  }
  // A record goes where its owner goes.
  const listed = stage.sheets.filter(
    (sheet) => !sheet.points && (stage.kit.kind(sheet.kind).token || !stage.related(sheet, "owner")),
  );
  return (
    <ul className="travellers">
      {listed.map(({ id, name }) => (
        <li key={id}>
          <label className="labelled-switch">
            <input
              type="checkbox"
              className="switch"
              checked={coming.has(id)}
              onChange={({ target }) => choose(id, target.checked)}
            />
            {name}
          </label>
        </li>
      ))}
    </ul>
  );
}

/** Who goes to the next scene. */
export function Travellers({ scenes, ...props }: Props & { scenes: readonly ListedScene[] }) {
  const say = useSay();
  const peopled = scenes.filter(({ entities }) => entities.length > 0);
  // People come before what they own.
  const all = comingWith(props.campaign, props.choices)
    .sort((first, second) => Number(Boolean(first.owner)) - Number(Boolean(second.owner)))
    .map(({ name }) => name);
  const hidden = all.length - NAMES_SHOWN;
  const names = [...all.slice(0, NAMES_SHOWN), ...(hidden > 0 ? [words.more({ count: hidden })] : [])];
  if (peopled.length === 0) return null;
  return (
    <Fold startOpen={all.length === 0} summary={say(all.length > 0 ? words.coming({ names }) : words.nobody)}>
      <p className="hint">{say(words.rule)}</p>
      {peopled.map((scene) => scene.current && <Checklist key={scene.id} scene={scene} {...props} />)}
      {peopled.map(
        (scene) =>
          !scene.current && (
            <Fold key={scene.id} summary={say(words.from({ title: scene.title }))}>
              <Checklist scene={scene} {...props} />
            </Fold>
          ),
      )}
    </Fold>
  );
}
