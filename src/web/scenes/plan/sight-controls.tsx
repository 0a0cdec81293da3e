import { SIGHT_SETTING } from "../../../engine/play/walls.ts";
import { entityKey, readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { LabelledSelect } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import { LiveForm } from "../editors/live-form.tsx";
import { useTable } from "../table/table.ts";

export const ROOM_SCREEN = t("The player view", "Les joueurs");

const words = {
  eyes: t("See the map as", "Voir la carte comme"),
  master: t("The game master", "Le MJ"),
  blind: t(
    "No sheet names a player yet, so the player view is all dark.",
    "Aucune fiche n'a encore de joueur : la vue des joueurs est toute noire.",
  ),
};

/** A player's option is their name after a colon, so that no name can be taken for one of these. */
const [MASTER, ROOM] = ["master", "room"];

/** The scene's `sight` setting, and whose view the game master's map shows. */
export function SightControls() {
  const say = useSay();
  const { scene, view, plan, edit } = useTable();
  const { eyes } = plan;
  const named = [...readerOf(scene).played.map(({ player }) => player), eyes?.player].flatMap((name) => name ?? []);
  const players = [...new Map(named.map((name) => [entityKey(name), name])).values()];
  const look = (value: string) =>
    plan.lookThrough(value === MASTER ? undefined : value === ROOM ? {} : { player: value.slice(1) });

  return (
    <section className="stack tight">
      {scene.kit.wallKind && (
        <LiveForm
          id="sight"
          fields={SIGHT_SETTING}
          values={view.settings}
          leads={() => true}
          onChange={(settings) => edit({ type: "settings", settings })}
        />
      )}
      {view.settings.sight === true && players.length === 0 && <Notice tone="warning">{say(words.blind)}</Notice>}
      <LabelledSelect
        label={say(words.eyes)}
        options={[
          { value: MASTER, label: say(words.master) },
          { value: ROOM, label: say(ROOM_SCREEN) },
          ...players.map((name) => ({ value: `:${name}`, label: name })),
        ]}
        value={eyes ? (eyes.player === undefined ? ROOM : `:${eyes.player}`) : MASTER}
        onChange={look}
      />
    </section>
  );
}
