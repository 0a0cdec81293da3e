import { type PointerEvent, useState } from "react";
import { headingOf, normalHeading, vector } from "../../../engine/geometry.ts";
import type { Call } from "../../../engine/play/stage.ts";
import { readerOf, steeringName } from "../../../scenes.ts";
import { useSay } from "../../app/language.ts";
import { onPaper } from "../map/camera.ts";
import type { Standing } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { useProspect } from "./move-buttons.tsx";
import { steeringOf } from "./steering.ts";

/** In pixels: past the knob that turns a token by the game master's word. */
const REACH = 84;
const STEP = 5;

function Caption({ turn, call, heading }: { turn: number; call: Call; heading: number }) {
  const say = useSay();
  const { x, y } = onPaper(vector(heading, REACH), 1);
  return (
    <text x={x} y={y - 30}>
      {[say(steeringName(turn)), useProspect(call)].filter(Boolean).join(" · ")}
    </text>
  );
}

/** Dragged to a side, it makes the game's own turn. The buttons of `MoveButtons` do the same from a keyboard. */
export function SteeringArrow({ piece, scale }: { piece: Standing; scale: number }) {
  const { scene, play } = useTable();
  const [turn, setTurn] = useState<number>();
  const sheet = readerOf(scene).lookUp(piece.name);
  const steer = sheet && sheet.road === undefined ? steeringOf(scene, sheet) : undefined;
  if (!steer) return null;
  const { x, y } = onPaper(piece.place, scale);
  const heading = piece.heading + (turn ?? 0);

  function grab(event: PointerEvent<SVGGElement>): void {
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    setTurn(0);
  }
  function pull({ currentTarget, clientX, clientY }: PointerEvent<SVGGElement>): void {
    if (turn === undefined) return;
    const pixel = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const towards = headingOf({ x: pixel.x, y: -pixel.y });
    setTurn(STEP * Math.round((normalHeading(towards - piece.heading + 180) - 180) / STEP));
  }
  function letGo(): void {
    if (turn && steer) play({ type: "do", ...steer(turn) });
    setTurn(undefined);
  }

  return (
    <g
      className="steering-arrow"
      transform={`translate(${x} ${y})`}
      onPointerDown={grab}
      onPointerMove={pull}
      onPointerUp={letGo}
      onPointerCancel={() => setTurn(undefined)}
    >
      <g transform={`rotate(${heading})`}>
        <line y1={turn ? -16 : -48} y2={-REACH} />
        <circle cy={-REACH} r={22} />
        <path d={`M0 ${-REACH - 12}l11 20-11-5-11 5Z`} />
      </g>
      {turn ? <Caption turn={turn} call={steer(turn)} heading={heading} /> : null}
    </g>
  );
}
