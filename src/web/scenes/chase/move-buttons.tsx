import { type ReactNode, useMemo, useState } from "react";
import { formatQuantity } from "../../../engine/display.ts";
import type { Call } from "../../../engine/play/stage.ts";
import {
  chanceOf,
  chaseMoves,
  freeSeatFor,
  MOVE_NAMES,
  type OpenSheet,
  readerOf,
  type Scene,
  steeringName,
  sureResultOf,
  vehicleOf,
} from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useLang, useSay } from "../../app/language.ts";
import { chanceText } from "../../odds/chance-text.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/controls.tsx";
import { useTable } from "../table/table.ts";
import { steeringOf } from "./steering.ts";

const words = {
  seat: t("Put on the road", "Mettre sur la route"),
  angle: t("Angle of the turn", "Angle du virage"),
};

const ANGLES = [15, 30, 45, 60, 90, 135, 180];

/** The speed that a call is sure to give, and its chance of success, where it has them. */
export function useProspect(call: Call): string {
  const [lang, { scene }] = [useLang(), useTable()];
  return useMemo(() => {
    const [result, chance] = [sureResultOf(readerOf(scene), call, lang), chanceOf(readerOf(scene), call)];
    return [result && `→ ${result}`, chance !== undefined && chanceText(chance, lang)].filter(Boolean).join(" · ");
  }, [scene, call, lang]);
}

function MoveButton({ title, call }: { title: string; call: Call }) {
  const { play } = useTable();
  const details = [useProspect(call), call.target].filter(Boolean).join(" · ");
  return (
    <Button onPress={() => play({ type: "do", ...call })}>
      {title}
      {details && <small>{details}</small>}
    </Button>
  );
}

function Steering({ steer }: { steer: (turn: number) => Call }) {
  const [say, lang] = [useSay(), useLang()];
  const [angle, setAngle] = useState(30);
  const button = (turn: number) => <MoveButton title={say(steeringName(turn))} call={steer(turn)} />;
  return (
    <div className="steering">
      {button(-angle)}
      <Select
        aria-label={say(words.angle)}
        options={ANGLES.map((one) => ({ value: String(one), label: formatQuantity(one, "degrees", lang) }))}
        value={String(angle)}
        onChange={(value) => setAngle(Number(value))}
      />
      {button(angle)}
    </div>
  );
}

function movesOf(scene: Scene, picked: OpenSheet) {
  const stage = readerOf(scene);
  const sheet = vehicleOf(stage, picked);
  if (!sheet || (sheet.id !== picked.id && stage.pilotOf(sheet)?.id !== picked.id)) return { moves: [] };
  const [moves, isOffRoad] = [chaseMoves(stage, sheet), sheet.road === undefined];
  const steer = isOffRoad ? steeringOf(scene, sheet) : undefined;
  // What isn't moving can't drive there, so the game master sets it down.
  const isWaiting = isOffRoad && !steer && moves.length > 0 && scene.kit.play.driving?.isGrounded?.(sheet) !== false;
  const fields = isWaiting && freeSeatFor(stage, sheet);
  return { moves, steer, seating: fields && ({ type: "set", name: sheet.name, fields } as const) };
}

/** What a vehicle, or its driver, can do in one tap, each with its odds. Off the road, it can steer too. */
export function MoveButtons({ sheet, children }: { sheet: OpenSheet; children?: ReactNode }) {
  const say = useSay();
  const { scene, change } = useTable();
  const { moves, steer, seating } = useMemo(() => movesOf(scene, sheet), [scene, sheet]);
  if (moves.length === 0 && !steer && !children) return null;
  return (
    <div className="chase-moves">
      {moves.map(({ move, call }) => (
        <MoveButton key={move} title={say(MOVE_NAMES[move])} call={call} />
      ))}
      {seating && <Button onPress={() => change(seating)}>{say(words.seat)}</Button>}
      {children}
      {steer && <Steering steer={steer} />}
    </div>
  );
}
