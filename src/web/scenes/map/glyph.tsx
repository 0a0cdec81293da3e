import type { CSSProperties } from "react";
import type { Look } from "../../../engine/play/kind.ts";
import { usePictureAddress } from "./shelf.ts";

/** Seen from above and facing north, within a circle of radius 10: a body, then its details. */
const SHAPES: Record<Look | "record", readonly [body: string, details: string]> = {
  vehicle: [
    "M-5.4-6.5Q-5.4-10.4 0-10.4T5.4-6.5V8Q5.4 10 3.4 10H-3.4Q-5.4 10-5.4 8Z",
    "M-4.1-3.6Q0-5.8 4.1-3.6L3.3-.6H-3.3ZM-3.2 5H3.2L3.8 7.4H-3.8Z",
  ],
  person: ["M0-11 3.4-7.2A8 8 0 1 1-3.4-7.2Z", "M0-5.2a2.4 2.4 0 1 0 .01 0ZM-4.2 4.4a4.2 4 0 0 1 8.4 0Z"],
  ship: ["M0-11 3.2-2 9 6 8 9 3 6.5 0 8.5-3 6.5-8 9-9 6-3.2-2Z", "M0-4 1.7 2 0 3.6-1.7 2Z"],
  fighter: [
    "M0-8.5 1.5-1H4.6V-4.5H6.4V5H4.6V3H1.9L1.2 6H-1.2L-1.9 3H-4.6V5H-6.4V-4.5H-4.6V-1H-1.5Z",
    "M0-2.4 .9 1.6H-.9Z",
  ],
  corvette: [
    "M-3.8-9.5H3.8V-6.2H1.6V-2L3.2 0V4.5H5.6V9.2H-5.6V4.5H-3.2V0L-1.6-2V-6.2H-3.8Z",
    "M-1.3 .5H1.3V3.5H-1.3ZM-4 6.2H4V7.6H-4Z",
  ],
  frigate: [
    "M0-11.5Q5.5-7 5.5 0L8.5 3V8L4.5 7 3.5 10.5H-3.5L-4.5 7-8.5 8V3L-5.5 0Q-5.5-7 0-11.5Z",
    "M0-6Q2-3 2 1V6H-2V1Q-2-3 0-6Z",
  ],
  dreadnought: ["M0-13.5 10.5 9.5 5 11.5H-5L-10.5 9.5Z", "M0-5 2.6 4H-2.6ZM-5 5.6H5V8.2H-5Z"],
  // Four wheels outside the frame, a cowcatcher, and a boiler with its stack.
  wagon: [
    "M0-12 4.4-8.4V-6.2H5.6V-8H8V-2H5.6V-3.8H4.4V4.4H5.6V1H8.4V10.5H5.6V7H4.4V10H-4.4V7H-5.6V10.5H-8.4V1H-5.6V4.4H-4.4V-3.8H-5.6V-2H-8V-8H-5.6V-6.2H-4.4V-8.4Z",
    "M0-8a2.5 2.5 0 1 0 .01 0ZM0-6.7a1.2 1.2 0 1 1-.01 0ZM-2.6-2H2.6V-.7H-2.6ZM-2.6 .5H2.6V1.8H-2.6ZM-3 4.6H3V8.4H-3Z",
  ],
  boat: [
    "M0-12Q5-6 5 0H7.6V6H5V8Q5 11 0 11T-5 8V6H-7.6V0H-5Q-5-6 0-12Z",
    "M0-4.6a1.9 1.9 0 1 0 .01 0ZM-2.6 1H2.6V8H-2.6Z",
  ],
  airship: ["M0-12Q6-9 6-1 6 4 3.6 7L7 11.5 0 10-7 11.5-3.6 7Q-6 4-6-1-6-9 0-12Z", "M-.6-9H.6V8H-.6ZM-5-1.6H5V-.4H-5Z"],
  planet: ["M0-10a10 10 0 1 0 .01 0Z", "M-8-4Q0-1 8-5L8.8-3Q0 1.5-8.8-2ZM-8.4 3Q0 6 8.5 2.4L8 4Q0 7.5-7.7 4.5Z"],
  gun: ["M-2-11H2L2.6-1H5V-4H8V8H5V5H3Q3 9.5 0 9.5T-3 5H-5V8H-8V-4H-5V-1H-2.6Z", "M0 1a1.6 1.6 0 1 0 .01 0Z"],
  block: ["M-8-8H8V8H-8Z", "M-5.5 3.5 3.5-5.5H5.5L-5.5 5.5ZM0 5.5 5.5 0V2L2 5.5ZM-5.5-2-2-5.5H0L-5.5 0Z"],
  record: ["M-7-9H3L7-5V9H-7Z", "M-4-3H4V-1.6H-4ZM-4 .5H4V1.9H-4ZM-4 4H1V5.4H-4Z"],
};

export const paint = (hue: number | undefined) =>
  ({ "--piece": hue ?? 75, "--chroma": hue === undefined ? 0.025 : 0.14 }) as CSSProperties;

/** A ring round a portrait, with a point that shows the heading. */
const FRAME = "M0-14 4.4-10.1A11 11 0 1 1-4.4-10.1Z";

interface Face {
  token: Look | undefined;
  /** A picture's id. */
  portrait?: string | undefined;
}

export function Glyph({ token, portrait, heading = 0, radius = 10 }: Face & { heading?: number; radius?: number }) {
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
export function Emblem({ hue, ...look }: Face & { hue: number | undefined }) {
  return (
    <svg className="emblem" viewBox="-12 -12 24 24" style={paint(hue)} aria-hidden="true">
      <Glyph {...look} />
    </svg>
  );
}
