import "./draws.css";
import { dieName, type Faces, isFate } from "../../chance/faces.ts";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";

const showing = phrase("{die}: {face}", "{die} : {face}");

interface Shape {
  readonly outline: string;
  readonly facets?: string;
  /** The middle of the figure. */
  readonly y: number;
}

const CUBE: Shape = { outline: "M12 5h24q7 0 7 7v24q0 7-7 7H12q-7 0-7-7V12q0-7 7-7z", y: 24 };
const BALL: Shape = { outline: "M24 3a21 21 0 1 0 0 42 21 21 0 0 0 0-42z", y: 24 };
const SHAPES: Record<number, Shape> = {
  4: { outline: "M24 4 46 42H2z", y: 29 },
  6: CUBE,
  8: { outline: "M24 2 45 24 24 46 3 24z", facets: "M3 24l7 7M45 24l-7 7M12 35h24", y: 23 },
  10: {
    outline: "M24 2 45 22v7L24 46 3 29v-7z",
    facets: "M24 2 38 30 24 38 10 30zM3 29l7 1M45 29l-7 1M24 38v8",
    y: 25,
  },
  12: { outline: "M24 2 46 18.5 37.5 44h-27L2 18.5z", facets: "M24 9 39.5 20.5 33.5 38.5h-19l-6-18z", y: 25.5 },
  20: { outline: "M24 2 43.5 13v22L24 46 4.5 35V13z", facets: "M24 7 41 36H7zM4.5 13 24 7l19.5 6", y: 26 },
};

/** Places on a grid of three by three, counted along the rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The drawing alone. Without a face, it is a die still to be rolled. */
export function DieShape({ die, face }: { die: Faces; face?: number | undefined }) {
  const { outline, facets, y } = isFate(die) ? CUBE : (SHAPES[die.sides] ?? BALL);
  const pips = die.sides === 6 && !die.faceValues && face !== undefined ? PIPS[face - 1] : undefined;
  const figure = isFate(die) && face === 1 ? "+1" : String(face ?? "?").replace("-", "−");
  return (
    <svg className={face === undefined ? "die blank" : "die"} viewBox="0 0 48 48" aria-hidden="true">
      <path className="body" d={outline} />
      {facets && <path className="facets" d={facets} />}
      {pips?.map((place) => (
        <circle key={place} cx={14.5 + 9.5 * (place % 3)} cy={14.5 + 9.5 * Math.floor(place / 3)} r={3.6} />
      ))}
      {!pips && (
        <text x={24} y={y} dy="0.33em" fontSize={Math.min(21, 54 / (figure.length + 0.8))}>
          {figure}
        </text>
      )}
    </svg>
  );
}

export function Die({ die, face }: { die: Faces; face: number }) {
  const say = useSay();
  return (
    <span className="drawn" role="img" aria-label={say(showing({ die: dieName(die), face }))}>
      <DieShape die={die} face={face} />
    </span>
  );
}
