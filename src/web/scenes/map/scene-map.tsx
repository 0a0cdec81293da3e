import { Focus, Minus, Plus } from "lucide-react";
import { type FocusEvent, type ReactNode, useEffect, useId, useMemo, useRef, useState } from "react";
import { formatQuantity } from "../../../engine/display.ts";
import type { Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import { t } from "../../../text/language.ts";
import { useLang, useSay } from "../../app/language.ts";
import { IconButton } from "../../ui/button.tsx";
import { isInView, type Size, zoomed } from "./camera.ts";
import { lengthText } from "./ground.tsx";
import { draftOf, type Handling, pieceUnder } from "./handling.ts";
import { onMapKey, ZOOM_STEP } from "./keys.ts";
import { Ruler } from "./overlays.tsx";
import { type Draft, Picture } from "./picture.tsx";
import type { Standing } from "./pieces.ts";
import { useCamera } from "./use-camera.ts";
import { usePointers } from "./use-pointers.ts";
import { useSize } from "./use-size.ts";

const words = {
  map: t("Map", "Carte"),
  closer: t("Zoom in", "Zoom avant"),
  farther: t("Zoom out", "Zoom arrière"),
  fit: t("Show everything", "Tout montrer"),
  keys: t(
    "Arrows pan, or move a token; Shift and arrows turn it; Enter picks it or sets it down. N and P: next and previous token. +, − and 0 zoom.",
    "Les flèches déplacent la vue ou un pion ; Maj et flèches le tournent ; Entrée le choisit ou le pose. N et P : pion suivant et précédent. +, − et 0 : zoom.",
  ),
};

interface Props {
  grid: boolean;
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
  /** The next tap gives a place. */
  wantsPlace: boolean;
  measure(from: Point, to: Point): number;
  onPick(name: string): void;
  onGround(place: Point): void;
  onDrop(draft: Draft): void;
  /** More buttons. */
  children?: ReactNode;
}

function FramedMap({ size, ...props }: Props & { size: Size }) {
  const { grid, pieces, marks, glimpsed, actor, target, wantsPlace, measure } = props;
  const [say, lang, help] = [useSay(), useLang(), useId()];
  const svg = useRef<SVGSVGElement>(null);
  const [draft, setDraft] = useState<Draft>();
  const [focused, setFocused] = useState<string>();
  const picked = useMemo(() => [actor, target].flatMap((piece) => piece?.place ?? []), [actor, target]);
  const { camera, steer, fit } = useCamera({ ...props, size, picked });
  const { scale } = camera;

  const drop = (dropped: Draft) => {
    setDraft(undefined);
    props.onDrop(dropped);
  };
  const map: Handling = {
    ...{ camera, size, grid, pieces, draft, wantsPlace },
    ...{ steer, fit, setDraft, drop, pick: props.onPick, tapGround: props.onGround },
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
  const ruler = (from: Point, to: Point, text = lengthText(measure(from, to), grid, lang)) => (
    <Ruler from={from} to={to} text={text} scale={scale} />
  );
  const moving = pieces.find(({ name }) => name === draft?.name);
  const isTurning = moving && draft?.place === moving.place;
  const tabStop = (pieces.find(({ name }) => name === focused) ?? actor ?? pieces[0])?.name;

  return (
    <>
      <svg
        ref={svg}
        className={wantsPlace ? "map placing" : "map"}
        role="application"
        aria-label={say(words.map)}
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes keys of its own, which is what the role is for
        tabIndex={0}
        onKeyDown={(event) => onMapKey(event, map)}
        onFocus={onFocus}
        onBlur={() => setDraft(undefined)}
        {...pointers}
      >
        <Picture
          {...{ camera, size, grid, pieces }}
          marks={glimpsed ?? marks}
          spotlit={glimpsed ?? props.spotlit}
          controls={{ actor: actor?.name, target: target?.name, tabStop, draft }}
        >
          {actor && target && actor !== target && ruler(live(actor).place, live(target).place)}
          {moving &&
            draft &&
            ruler(moving.place, draft.place, isTurning ? formatQuantity(draft.heading, "degrees", lang) : undefined)}
        </Picture>
        <path className="crosshair" d={`M${size.width / 2} ${size.height / 2}m-12 0h24m-12-12v24`} />
      </svg>
      <p id={help} className="map-keys hint">
        {say(words.keys)}
      </p>
      <div className="map-buttons">
        <IconButton icon={Plus} label={say(words.closer)} onPress={() => steer((now) => zoomed(now, ZOOM_STEP))} />
        <IconButton
          icon={Minus}
          label={say(words.farther)}
          onPress={() => steer((now) => zoomed(now, 1 / ZOOM_STEP))}
        />
        <IconButton icon={Focus} label={say(words.fit)} onPress={fit} />
        {props.children}
      </div>
    </>
  );
}

/** The game master's map. It measures and draws; what a tap or a drag means is for its parent to say. */
export function SceneMap(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  return (
    <div ref={frame} className="map-frame">
      {size && <FramedMap size={size} {...props} />}
    </div>
  );
}
