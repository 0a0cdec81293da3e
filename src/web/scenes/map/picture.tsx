import "./map.css";
import { type ReactNode, useMemo } from "react";
import type { Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { type Camera, onPaper, type Size } from "./camera.ts";
import { Ground, ScaleBar } from "./ground.tsx";
import { LabelRoom, type Laid, layOut } from "./layout.ts";
import { layOutMarks, MarkDrawing } from "./marks.tsx";
import { RULER_FIGURE, TurnHandle } from "./overlays.tsx";
import type { Standing } from "./pieces.ts";
import { BackdropImage, InMetres, InSight, type Terrain, WallLines } from "./terrain.tsx";
import { TokenShape } from "./token.tsx";

/** A token on its way to a new place or heading. */
export interface Draft {
  readonly name: string;
  readonly place: Point;
  readonly heading: number;
}

interface Controls {
  readonly actor: string | undefined;
  readonly target: string | undefined;
  readonly tabStop: string | undefined;
  readonly draft: Draft | undefined;
}

interface Props {
  camera: Camera;
  size: Size;
  grid: boolean;
  terrain: Terrain;
  /** Drawn in metres, over the walls. */
  overWalls?: ReactNode;
  pieces: readonly Standing[];
  marks: readonly Mark[];
  /** When there are any, the other marks fade. */
  spotlit?: readonly Mark[];
  /** Left out of a map that is only looked at. */
  controls?: Controls;
  /** Drawn on the paper, over the tokens. */
  children?: ReactNode;
}

/** What goes in a map's `<svg>`. */
export function Picture(props: Props) {
  const { camera, size, grid, terrain, pieces, marks, spotlit = [], controls, children } = props;
  const say = useSay();
  const { scale } = camera;
  const { actor, target } = controls ?? {};
  const laid = useMemo(() => {
    const room = new LabelRoom();
    const tokens = layOut(pieces, scale, room).map((token) => ({
      ...token,
      description: [token.piece.name, ...token.piece.conditions.map(say)].join(", "),
    }));
    const [from, to] = [actor, target].map((name) => tokens.find(({ piece }) => piece.name === name)?.pin);
    if (from && to)
      room.occupy({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, RULER_FIGURE.halfWidth, RULER_FIGURE.halfHeight);
    return { tokens, marks: layOutMarks(marks, ({ label }) => capitalised(say(label)), scale, room) };
  }, [pieces, marks, scale, say, actor, target]);
  const touched = new Set(marks.flatMap(({ touches = [] }) => touches));
  const isVeiled = spotlit.length > 0 || marks.some(({ shape }) => shape === "circle");
  const isFaint = (mark: Mark) => spotlit.length > 0 && !spotlit.includes(mark);
  const middle = onPaper(camera, scale);
  const slide = `translate(${size.width / 2 - middle.x} ${size.height / 2 - middle.y})`;
  const poseOf = ({ piece, at }: Laid) => {
    const draft = controls?.draft?.name === piece.name ? controls.draft : undefined;
    const isMoved = draft && draft.place !== piece.place;
    return { at: isMoved ? onPaper(draft.place, scale) : at, heading: draft?.heading ?? piece.heading };
  };
  const turnable = !grid && !target && laid.tokens.find(({ piece }) => piece.name === actor);
  const tethers = laid.tokens
    .filter(({ pin, at }) => Math.hypot(at.x - pin.x, at.y - pin.y) > 3)
    .map(({ pin, at }) => `M${pin.x} ${pin.y}L${at.x} ${at.y}`);

  return (
    <>
      <InSight sight={terrain.sight} size={size} transform={`${slide} scale(${scale})`}>
        <Ground camera={camera} size={size} grid={grid} />
        {terrain.backdrop && (
          <g className={isVeiled ? "veiled" : undefined} transform={`${slide} scale(${scale})`}>
            <BackdropImage backdrop={terrain.backdrop} />
          </g>
        )}
      </InSight>
      <g transform={slide}>
        <InMetres scale={scale}>
          <WallLines walls={terrain.walls} />
          {props.overWalls}
        </InMetres>
        {laid.marks.map(({ key, mark }) => (
          <g key={key} className={`mark ${mark.tone} ${isFaint(mark) ? "faint" : ""}`} data-shape={mark.shape}>
            <MarkDrawing mark={mark} scale={scale} grid={grid} />
          </g>
        ))}
        <path className="tethers" d={tethers.join("")} />
        {turnable && <TurnHandle name={turnable.piece.name} radius={turnable.radius} {...poseOf(turnable)} />}
        {laid.tokens.map((token) => {
          const { piece, radius, label, description } = token;
          const { name, health, isHidden } = piece;
          const { at, heading } = poseOf(token);
          const part = (["actor", "target"] as const).find((role) => controls?.[role] === name);
          return (
            <TokenShape
              key={name}
              name={name}
              token={piece.token}
              hue={piece.hue}
              portrait={piece.portrait}
              {...at}
              radius={radius}
              heading={heading}
              labelX={label?.x}
              labelY={label?.y}
              health={health}
              hasCondition={piece.conditions.length > 0}
              states={[part, isHidden && "concealed", touched.has(name) && "touched"].filter(Boolean).join(" ")}
              description={controls && description}
              isPicked={part !== undefined}
              isTabStop={controls?.tabStop === name}
            />
          );
        })}
        {laid.marks.map(
          ({ key, mark, text, label }) =>
            label && (
              <text key={key} className={`mark-label ${mark.tone}`} {...label}>
                {text}
              </text>
            ),
        )}
        {children}
      </g>
      <ScaleBar camera={camera} size={size} grid={grid} />
    </>
  );
}
