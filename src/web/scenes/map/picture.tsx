import "./map.css";
import "./tokens.css";
import { type ReactNode, useMemo } from "react";
import { minus, type Point, plus } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import { t } from "../../../text/language.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { RoadLines } from "../chase/road-lines.tsx";
import { type Camera, onPaper, type Size } from "./camera.ts";
import { companyOf } from "./company.ts";
import { Ground, ScaleBar } from "./ground.tsx";
import { LabelRoom, type Laid, layOut } from "./layout.ts";
import { layOutMarks, MarkDrawing } from "./marks.tsx";
import { RULER_FIGURE, TurnHandle } from "./overlays.tsx";
import type { Standing } from "./pieces.ts";
import { PointedPlace } from "./pointing.tsx";
import { BackdropImage, InMetres, InSight, type Terrain, WallLines } from "./terrain.tsx";
import { TokenShape } from "./token.tsx";

/** A token on its way to a new place or heading. */
export interface Draft {
  readonly name: string;
  readonly place: Point;
  readonly heading: number;
  /** The token that it is held over, and would attack. It then stays where it is. */
  readonly onto?: string | undefined;
}

const READINESS = {
  acting: t("to act now", "à son tour"),
  ready: t("yet to act", "peut encore agir"),
  spent: t("nothing left to do", "plus rien à faire"),
};

interface Controls {
  readonly actor: string | undefined;
  readonly target: string | undefined;
  /** Several that are selected, and move as one. */
  readonly group: readonly string[] | undefined;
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
  const { actor, target, group, draft } = controls ?? {};
  const laid = useMemo(() => {
    const room = new LabelRoom();
    const describe = ({ name, badge, readiness, conditions }: Standing) => [
      name,
      badge && `${say(badge.label)} ${badge.text}`,
      ...conditions.map(say),
      readiness && say(READINESS[readiness]),
    ];
    const tokens = layOut(pieces, scale, room).map((token) => ({
      ...token,
      description: describe(token.piece).filter(Boolean).join(", "),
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
  const held = pieces.find(({ name }) => name === draft?.name);
  const shift = draft && held && draft.place !== held.place ? minus(draft.place, held.place) : undefined;
  const poseOf = ({ piece, at }: Laid) => {
    const isMoved = shift && held && companyOf(held.name, group).includes(piece.name);
    const heading = draft && piece === held ? draft.heading : piece.heading;
    return { at: isMoved ? onPaper(plus(piece.place, shift), scale) : at, heading };
  };
  const partOf = (name: string) => {
    if (name === (draft?.onto ?? target)) return "target";
    return name === actor || group?.includes(name) ? "actor" : undefined;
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
        <g transform={slide}>
          <InMetres scale={scale}>
            <RoadLines roads={terrain.roads} />
          </InMetres>
        </g>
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
          const part = partOf(name);
          return (
            <TokenShape
              key={name}
              name={name}
              token={piece.token}
              badge={piece.badge?.text}
              hue={piece.hue}
              portrait={piece.portrait}
              {...at}
              radius={radius}
              heading={heading}
              labelX={label?.x}
              labelY={label?.y}
              health={health}
              alert={piece.down ? "down" : piece.conditions.length > 0 ? "condition" : undefined}
              states={[part, piece.readiness, isHidden && "concealed", touched.has(name) && "touched"]
                .filter(Boolean)
                .join(" ")}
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
        <PointedPlace scale={scale} />
      </g>
      <ScaleBar camera={camera} size={size} grid={grid} />
    </>
  );
}
