import type { CSSProperties } from "react";
import type { Token } from "../../../engine/play/kind.ts";
import { usePictureAddress } from "./shelf.ts";

/** Seen from above and facing north, within a circle of radius 10: a body, then its details. */
const SHAPES: Record<Token | "record", readonly [body: string, details: string]> = {
  vehicle: [
    "M-5.4-6.5Q-5.4-10.4 0-10.4T5.4-6.5V8Q5.4 10 3.4 10H-3.4Q-5.4 10-5.4 8Z",
    "M-4.1-3.6Q0-5.8 4.1-3.6L3.3-.6H-3.3ZM-3.2 5H3.2L3.8 7.4H-3.8Z",
  ],
  person: ["M0-11 3.4-7.2A8 8 0 1 1-3.4-7.2Z", "M0-5.2a2.4 2.4 0 1 0 .01 0ZM-4.2 4.4a4.2 4 0 0 1 8.4 0Z"],
  ship: ["M0-11 3.2-2 9 6 8 9 3 6.5 0 8.5-3 6.5-8 9-9 6-3.2-2Z", "M0-4 1.7 2 0 3.6-1.7 2Z"],
  planet: ["M0-10a10 10 0 1 0 .01 0Z", "M-8-4Q0-1 8-5L8.8-3Q0 1.5-8.8-2ZM-8.4 3Q0 6 8.5 2.4L8 4Q0 7.5-7.7 4.5Z"],
  gun: ["M-2-11H2L2.6-1H5V-4H8V8H5V5H3Q3 9.5 0 9.5T-3 5H-5V8H-8V-4H-5V-1H-2.6Z", "M0 1a1.6 1.6 0 1 0 .01 0Z"],
  block: ["M-8-8H8V8H-8Z", "M-5.5 3.5 3.5-5.5H5.5L-5.5 5.5ZM0 5.5 5.5 0V2L2 5.5ZM-5.5-2-2-5.5H0L-5.5 0Z"],
  record: ["M-7-9H3L7-5V9H-7Z", "M-4-3H4V-1.6H-4ZM-4 .5H4V1.9H-4ZM-4 4H1V5.4H-4Z"],
};

export const paint = (hue: number | undefined) =>
  ({ "--piece": hue ?? 75, "--chroma": hue === undefined ? 0.025 : 0.14 }) as CSSProperties;

/** A ring round a portrait, with a point that shows the heading. */
const FRAME = "M0-14 4.4-10.1A11 11 0 1 1-4.4-10.1Z";

interface Look {
  token: Token | undefined;
  /** A picture's id. */
  portrait?: string | undefined;
}

export function Glyph({ token, portrait, heading = 0, radius = 10 }: Look & { heading?: number; radius?: number }) {
  const address = usePictureAddress(portrait);
  const [body, details] = SHAPES[token ?? "record"];
  return (
    <g className="glyph" transform={`rotate(${heading}) scale(${radius / 10})`}>
      <path d={address ? FRAME : body} />
      {address ? (
        <image
          href={address}
          {...{ x: -9.5, y: -9.5, width: 19, height: 19 }}
          transform={`rotate(${-heading})`}
          preserveAspectRatio="xMidYMid slice"
        />
      ) : (
        <path d={details} />
      )}
    </g>
  );
}

/** A token outside the map. */
export function Emblem({ hue, ...look }: Look & { hue: number | undefined }) {
  return (
    <svg className="emblem" viewBox="-12 -12 24 24" style={paint(hue)} aria-hidden="true">
      <Glyph {...look} />
    </svg>
  );
}
