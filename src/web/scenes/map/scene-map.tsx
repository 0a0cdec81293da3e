import { Focus, LocateFixed, Minus, Plus } from "lucide-react";
import { type FocusEvent, type ReactNode, useEffect, useId, useMemo, useRef, useState } from "react";
import { formatQuantity } from "../../../engine/display.ts";
import type { Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import { t } from "../../../text/language.ts";
import { useLang, useSay } from "../../app/language.ts";
import { IconButton } from "../../ui/button.tsx";
import { isInView, type Size, zoomed } from "./camera.ts";
import { type Box, draftOf, type Handling, type Pen, pieceUnder, type Trace } from "./handling.ts";
import { onMapKey, ZOOM_STEP } from "./keys.ts";
import { MeasuredLine, SketchDrawing } from "./measures.tsx";
import { AimLines, Pins, Ruler, SelectionBox } from "./overlays.tsx";
import { type Draft, Picture } from "./picture.tsx";
import type { Standing } from "./pieces.ts";
import { usePointing } from "./pointing.tsx";
import type { Terrain } from "./terrain.tsx";
import { useCamera } from "./use-camera.ts";
import { usePointers } from "./use-pointers.ts";
import { useSize } from "./use-size.ts";

const words = {
  map: t("Map", "Carte"),
  closer: t("Zoom in", "Zoom avant"),
  farther: t("Zoom out", "Zoom arrière"),
  fit: t("Show everything", "Tout montrer"),
  follow: t("Follow the chase", "Suivre la poursuite"),
  keys: t(
    "Arrows pan, or move a token; Shift and arrows turn it; Enter picks it or sets it down; Shift and Space add it to the selection. N and P: next and previous token. +, − and 0 zoom.",
    "Les flèches déplacent la vue ou un pion ; Maj et flèches le tournent ; Entrée le choisit ou le pose ; Maj et Espace l'ajoutent à la sélection. N et P : pion suivant et précédent. +, − et 0 : zoom.",
  ),
  penKeys: t(
    "Arrows move the cross; Enter taps there; Escape gives up. +, − and 0 zoom.",
    "Les flèches déplacent la croix ; Entrée touche cet endroit ; Échap abandonne. +, − et 0 : zoom.",
  ),
};

interface Props {
  grid: boolean;
  terrain: Terrain;
  /** Drawn in metres, over the walls. */
  overWalls: ReactNode;
  /** Each time it changes, the map shows everything. */
  framings: number;
  /** What to frame in place of the whole scene, afresh each round. */
  chase: { readonly points: readonly Point[]; readonly round: number } | undefined;
  /** Drawn on the paper, over the tokens. */
  overTokens(scale: number): ReactNode;
  pieces: readonly Standing[];
  marks: readonly Mark[];
  /** Those of the marks that are worth a closer look. */
  spotlit: readonly Mark[];
  /** How close the map comes by itself. */
  closest: number;
  /** Shown in passing: the map doesn't move to frame them. */
  glimpsed: readonly Mark[] | undefined;
  actor: Standing | undefined;
  target: Standing | undefined;
  /** Given while several are being selected. */
  group: readonly string[] | undefined;
  aimOf: Handling["aimOf"];
  onGather: Handling["gather"];
  onToggle: Handling["toggle"];
  /** The next tap gives a place. */
  wantsPlace: boolean;
  /** The place on a wall, or on the ground, that is aimed at. */
  spot: Point | undefined;
  pen: Pen | undefined;
  /** Where a straight line passes through walls. */
  crossings(from: Point, to: Point): readonly Point[];
  /** Unless said, any can be. */
  canDrag?(piece: Standing): boolean;
  onPick(name: string): void;
  /** The place is as it was touched. */
  onGround(place: Point, scale: number): void;
  onDrop(draft: Draft, scale: number): void;
  /** More buttons. */
  children?: ReactNode;
}

function FramedMap({ size, ...props }: Props & { size: Size }) {
  const { grid, pieces, marks, glimpsed, actor, target, spot, wantsPlace, pen, terrain, overWalls } = props;
  const { group, aimOf } = props;
  const [say, lang, help] = [useSay(), useLang(), useId()];
  const svg = useRef<SVGSVGElement>(null);
  const [draft, setDraft] = useState<Draft>();
  // Under the keyboard, the pen is at the middle of the map.
  const [trace, setTrace] = useState<Trace | "middle">();
  const [box, setBox] = useState<Box>();
  const [focused, setFocused] = useState<string>();
  // Placing takes the focus, but the help on keys must not cover the ground until one is used.
  const [hasKeyed, setKeyed] = useState(false);
  const picked = useMemo(() => [actor, target].flatMap((piece) => piece?.place ?? []), [actor, target]);
  const { camera, isSteered, steer, fit, follow } = useCamera({ ...props, size, picked });
  const { scale } = camera;

  const drop = (dropped: Draft) => {
    setDraft(undefined);
    props.onDrop(dropped, scale);
  };
  const map: Handling = {
    ...{ camera, size, grid, pieces, draft, wantsPlace, pen },
    ...{ steer, fit, setDraft, drop, setTrace, pick: props.onPick },
    ...{ setBox, aimOf, gather: props.onGather, toggle: props.onToggle, isGathering: group !== undefined },
    canDrag: props.canDrag ?? (() => true),
    tapGround: (place) => (pen?.tap ?? props.onGround)(place, scale),
  };
  const pointers = usePointers(svg, map);

  useEffect(() => {
    if (wantsPlace) svg.current?.focus();
  }, [wantsPlace]);

  const onFocus = (event: FocusEvent) => {
    const piece = pieceUnder(event, pieces);
    if (!piece || !event.target.matches(":focus-visible")) return;
    setFocused(piece.name);
    if (!isInView(camera, size, piece.place)) steer(() => ({ ...piece.place, scale }));
  };

  const live = (piece: Standing) => (draft?.name === piece.name ? draft : draftOf(piece));
  const measuring = { camera, size, grid, crossings: props.crossings };
  const aim = target ? target !== actor && live(target).place : spot;
  const sketch = pen?.sketch(trace === "middle" ? { to: camera } : trace, scale);
  const moving = pieces.find(({ name }) => name === draft?.name);
  const struck = pieces.find(({ name }) => name === draft?.onto);
  const strike = moving && struck && aimOf(moving.name, struck.name);
  const isTurning = moving && !struck && draft?.place === moving.place;
  const tabStop = (pieces.find(({ name }) => name === focused) ?? actor ?? pieces[0])?.name;

  return (
    <>
      <svg
        ref={svg}
        className={wantsPlace || pen ? "map placing" : "map"}
        role="application"
        aria-label={say(words.map)}
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes keys of its own, which is what the role is for
        tabIndex={0}
        onKeyDown={(event) => {
          setKeyed(true);
          if (pen) setTrace("middle");
          onMapKey(event, map);
        }}
        onFocus={onFocus}
        onBlur={() => {
          setKeyed(false);
          setDraft(undefined);
          setTrace(undefined);
        }}
        {...pointers}
      >
        <Picture
          {...{ camera, size, grid, terrain, overWalls, pieces }}
          marks={glimpsed ?? marks}
          spotlit={glimpsed ?? props.spotlit}
          controls={{ actor: actor?.name, target: target?.name, group, tabStop, draft }}
        >
          {actor && aim && !struck && <MeasuredLine from={live(actor).place} to={aim} {...measuring} />}
          {spot && <Pins look="aim" places={[spot]} scale={scale} />}
          {sketch && <SketchDrawing sketch={sketch} {...measuring} />}
          {box && <SelectionBox {...box} scale={scale} />}
          {struck && strike && (
            <AimLines
              from={pieces.filter(({ name }) => strike.actors.includes(name)).map(({ place }) => place)}
              to={struck.place}
              scale={scale}
            />
          )}
          {moving && draft && !isTurning && !struck && (
            <MeasuredLine from={moving.place} to={draft.place} {...measuring} />
          )}
          {isTurning && draft && (
            <Ruler
              from={draft.place}
              to={draft.place}
              text={formatQuantity(draft.heading, "degrees", lang)}
              {...{ camera, size }}
            />
          )}
          {!draft && props.overTokens(scale)}
        </Picture>
        <path className="crosshair" d={`M${size.width / 2} ${size.height / 2}m-12 0h24m-12-12v24`} />
      </svg>
      {strike && <p className={strike.actors.length > 0 ? "map-aim" : "map-aim hindered"}>{strike.text}</p>}
      <p id={help} className={wantsPlace && !hasKeyed ? "visually-hidden" : "map-keys hint"}>
        {say(pen ? words.penKeys : words.keys)}
      </p>
      <div className="map-buttons">
        <IconButton icon={Plus} label={say(words.closer)} onPress={() => steer((now) => zoomed(now, ZOOM_STEP))} />
        <IconButton
          icon={Minus}
          label={say(words.farther)}
          onPress={() => steer((now) => zoomed(now, 1 / ZOOM_STEP))}
        />
        <IconButton icon={Focus} label={say(words.fit)} onPress={fit} />
        {props.chase && isSteered && <IconButton icon={LocateFixed} label={say(words.follow)} onPress={follow} />}
        {props.children}
      </div>
    </>
  );
}

/** The map to play on. It measures and draws; what a tap or a drag means is for its parent to say. */
export function SceneMap(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const pointing = usePointing(props.children);
  return (
    <div ref={frame} className="map-frame">
      {size && <FramedMap size={size} {...props} {...pointing} />}
    </div>
  );
}
