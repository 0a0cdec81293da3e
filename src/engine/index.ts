// All that a game is written with: games import nothing else. The package doesn't export it.

export { cardName, rankName, SUIT_NAMES } from "../chance/card-names.ts";
export {
  type Card,
  DECK,
  isJoker,
  isPlain,
  type PlainCard,
  RANKS,
  type Rank,
  rankOf,
  rankValue,
  SUITS,
  suitOf,
} from "../chance/cards.ts";
export { ordinaryDice } from "../chance/expression/arithmetic.ts";
export { parseExpression } from "../chance/expression/parse.ts";
export { type Expression, formatExpression, valueWith } from "../chance/expression/tree.ts";
export { rollWithWorking } from "../chance/expression/working.ts";
export { isOrdinary } from "../chance/handful.ts";
export { EMPTY_PILE, joinPiles, jokersIn, type Pile, pileSize } from "../chance/pile.ts";
export { bestHand, HANDS, type Hand } from "../chance/poker.ts";
export { rounded } from "../ground/curves.ts";
export { gapTo, toMillimetre } from "../ground/segments.ts";
export { shadowsIn } from "../ground/shadows.ts";
export { aloud } from "../text/aloud.ts";
export { LANGUAGES, type Text, t, verbatim } from "../text/language.ts";
export { nameKey } from "../text/names.ts";
export { naming, phrase, render, type Value, type Wording } from "../text/phrase.ts";
export { echo, quote } from "../text/quote.ts";
export { plainSigns } from "../text/read-number.ts";
export { Refusal } from "../text/refusal.ts";
export { above, atMost, below, ceil, clamp, countTo, floor, roundHalfAway } from "./arithmetic.ts";
export { type Band, bandOf, bands, facesOf } from "./bands.ts";
export { formatValue } from "./display.ts";
export { Field, type Fields, type RawValuesOf, type ValuesOf } from "./fields/field.ts";
export * as field from "./fields/kinds.ts";
export { mismatch } from "./fields/mismatch.ts";
export { missingValue, type RawValues } from "./fields/read-fields.ts";
export { defineGame } from "./game.ts";
export {
  advance,
  angleBetween,
  bearing,
  cosine,
  distanceBetween,
  headingOf,
  lengthOf,
  minus,
  normalHeading,
  type Point,
  plus,
  squaresIn,
  vector,
} from "./geometry.ts";
export { type OutcomeOf, out } from "./outcome.ts";
export { type BillLine, type Binding, bind, from, fromDriver, type Telling } from "./play/binding.ts";
export {
  aimedAt,
  checkSpot,
  coordinateOption,
  offTheWall,
  pierce,
  placeIn,
  reachOfGap,
  SPOT_OPTIONS,
  type Spot,
} from "./play/breaches.ts";
export type { ChaseCalls, Driving } from "./play/chase.ts";
export { gunfire } from "./play/gunfire.ts";
export { type AnySheet, defineKind, maximumOf, type Sheet, type Stored } from "./play/kind.ts";
export { atWill, atWork, whenDue } from "./play/liberties.ts";
export { RANGE_SOURCE, wallBetween } from "./play/line-of-fire.ts";
export { type Mark, warningOf } from "./play/marks.ts";
export { readyMade } from "./play/model.ts";
export { closeOn, nearestInReach, rammed } from "./play/motion/closing-in.ts";
export { areInTouch, type Met, standoff, sweptBy } from "./play/motion/contacts.ts";
export {
  angleOfBlow,
  crashAt,
  farApart,
  headingsOf,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  keepApart,
  placesOf,
  sideHit,
} from "./play/motion/impact.ts";
export { afterBraking, closeMeeting, crashTask, goPast, isBend } from "./play/motion/meetings.ts";
export {
  holdsMove,
  inKmh,
  MOTION_FIELDS,
  type Motion,
  roundSeconds,
  setSpeed,
  speedAlong,
  type Turn,
  towards,
} from "./play/motion/motion.ts";
export { drive, listRollsByName } from "./play/motion/round.ts";
export { headingNow, onMap } from "./play/motion/route.ts";
export { comingRuns } from "./play/motion/run-marks.ts";
export { onSlide, point, slide } from "./play/motion/slides.ts";
export {
  cannotDrive,
  cannotReach,
  cannotSteer,
  firstAhead,
  getRound,
  purposeOption,
  RECOVERY_FIELDS,
  SWERVE,
  standsStill,
  steer,
  triesAgain,
} from "./play/motion/steering.ts";
export { forbidden, futile, irregular, type Objection } from "./play/objections.ts";
export { type Before, type Debt, owedBy, owedByScene } from "./play/owed.ts";
export { definePlay, type Example } from "./play/play.ts";
export { aboard, driver, owner, reference } from "./play/relations.ts";
export { hazard, ROAD_OBSTACLE_FIELDS, ROAD_VEHICLE_FIELDS, road, roadKind, type Surface } from "./play/road-sheets.ts";
export { bendAt, nearestRoad, type Seat, type Seated, seatOf, surfaceUnder, toHundredth } from "./play/roadway.ts";
export { type Call, leftToSheet, type Stage, type StageView, type Task } from "./play/stage.ts";
export { asSet, isSet, type Order, ofActor, sideField, sideKey, type Turns } from "./play/turns.ts";
export { MOST_HOLES, WALL_FIELDS } from "./play/walls.ts";
export { badInput, type Context, defineRule, missingInput, notAllowed, type Subject } from "./rule.ts";
export { defineRuling } from "./ruling.ts";
export { ON_SIDE, SIDES, type Side, sideTowards } from "./sides.ts";
export { baseGame, house, note, printed, quoting, reading, type Step, steps } from "./steps.ts";
export { defineTable, homebrewShape, type Item, NO_HOMEBREW, type Table } from "./table.ts";
