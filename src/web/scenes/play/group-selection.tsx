import { MapPin, X } from "lucide-react";
import { useMemo, useState } from "react";
import { Button as AriaButton } from "react-aria-components";
import { sideKey } from "../../../engine/play/turns.ts";
import { readerOf, type Scene, sideOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { LiveForm } from "../editors/live-form.tsx";
import { isStanding, type Piece } from "../map/pieces.ts";
import { gather } from "../table/group.ts";
import { useTable } from "../table/table.ts";
import { fire, isFree, shotsAt } from "./volley.ts";

const words = {
  title: phrase("{count} selected", "Sélection : {count}"),
  letGo: t("Clear the selection", "Désélectionner"),
  gather: t("Tap tokens, or draw a box round them.", "Touchez des pions, ou tracez un cadre autour d'eux."),
  drag: t(
    "Drag one to move them all, or onto a target for all to attack.",
    "Faites-en glisser un pour les déplacer tous, ou jusqu'à une cible pour qu'ils l'attaquent.",
  ),
  side: phrase("All of {side}", "Tout le camp {side}"),
  place: t("Place", "Placer"),
  targets: t("Attack together", "Attaquer ensemble"),
  able: phrase("{able} of {count} can attack", "{able} sur {count} {able|peut|peuvent} attaquer"),
  anyway: t("All, anyway", "Tous, quand même"),
};

const MOST_TARGETS = 8;

function sidesIn(scene: Scene, pieces: readonly Piece[]) {
  const [stage, sides] = [readerOf(scene), new Map<string, { side: string; names: string[] }>()];
  for (const { name, sheet } of pieces.filter(isStanding)) {
    const side = sideOf(stage, sheet);
    if (side !== undefined && !sides.get(sideKey(side))?.names.push(name))
      sides.set(sideKey(side), { side, names: [name] });
  }
  return [...sides.values()];
}

/** The nearest of those that any of them can attack. */
function targetsOf(scene: Scene, pieces: readonly Piece[], group: readonly Piece[]) {
  const [stage, names] = [readerOf(scene), group.map(({ name }) => name)];
  const away = ({ sheet }: Piece) => stage.distance(group[0]?.sheet, sheet) ?? 0;
  const found = [];
  for (const { name } of pieces.filter(isStanding).sort((first, second) => away(first) - away(second))) {
    const shots = shotsAt(scene, names, name);
    if (shots.length > 0 && found.push({ name, shots }) === MOST_TARGETS) break;
  }
  return found;
}

function Targets({ group }: { group: readonly Piece[] }) {
  const [say, table] = [useSay(), useTable()];
  const { scene, pieces } = table;
  const targets = useMemo(() => targetsOf(scene, pieces, group), [scene, pieces, group]);
  if (targets.length === 0) return null;
  return (
    <section className="offered stack tight" aria-label={say(words.targets)}>
      <h3 className="eyebrow">{say(words.targets)}</h3>
      <ul className="calls">
        {targets.map(({ name, shots }) => {
          const [able, reason] = [shots.filter(isFree).length, shots.flatMap(({ reasons }) => reasons)[0]];
          return (
            <li key={name} className="call">
              <AriaButton className="call-main" isDisabled={able === 0} onPress={() => fire(table, shots, name)}>
                <b>{name}</b>
                <small>{say(words.able({ able, count: group.length }))}</small>
                {reason && <small className="reason">{say(reason)}</small>}
              </AriaButton>
              {reason && (
                <Button variant="quiet" className="anyway" onPress={() => fire(table, shots, name, true)}>
                  {say(words.anyway)}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** One field gives a side to them all, if any had none when they were gathered. */
function SharedSide({ group }: { group: readonly Piece[] }) {
  const { scene, edit } = useTable();
  const kind = group[0] && scene.kit.kind(group[0].sheet.kind);
  const team = kind?.team ?? "";
  const field = kind?.fields[team];
  const sideField = useMemo(() => field && { [team]: field }, [team, field]);
  const [isNeeded] = useState(() => group.some(({ sheet }) => sheet[team] === undefined));
  if (!sideField || !isNeeded || group.some(({ sheet }) => scene.kit.kind(sheet.kind).team !== team)) return null;
  const sides = new Set(group.map(({ sheet }) => sheet[team]));
  return (
    <LiveForm
      id="group"
      fields={sideField}
      values={sides.size === 1 ? { [team]: [...sides][0] } : {}}
      leads={() => true}
      onChange={(changes) => edit({ type: "set-many", names: group.map(({ name }) => name), fields: changes })}
    />
  );
}

/** Several at once, to move them or to attack one target. */
export function GroupSelection({ group }: { group: readonly Piece[] }) {
  const [say, table] = [useSay(), useTable()];
  const { scene, pieces, focusOn, place } = table;
  const names = group.map(({ name }) => name);
  const sides = sidesIn(scene, pieces).filter((side) => side.names.some((name) => !names.includes(name)));
  const leader = group.find(({ token }) => token);
  return (
    <>
      <div className="stack tight">
        <div className="who">
          <div>
            <h2>{say(words.title({ count: group.length }))}</h2>
            <span className="hint">{say(leader ? words.drag : words.gather)}</span>
          </div>
          <IconButton icon={X} label={say(words.letGo)} onPress={() => focusOn({ panel: "play" })} />
        </div>
        <div className="tools">
          {sides.map(({ side, names }) => (
            <Button key={side} onPress={() => gather(table, names)}>
              {say(words.side({ side }))}
            </Button>
          ))}
          {leader && (
            <Button icon={MapPin} onPress={() => place(leader.name)}>
              {say(words.place)}
            </Button>
          )}
        </div>
      </div>
      <SharedSide key={names.join()} group={group} />
      <Targets group={group} />
    </>
  );
}
