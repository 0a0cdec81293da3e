import { MOST_PIECES } from "../engine/play/walls.ts";

/** Each is well above what a real campaign needs. */
export const SCENE_LIMITS = {
  /** Entities that one action adds, moves or makes fire. */
  several: 100,
  fileBytes: 150_000_000,
  sheetBytes: 4_000_000,
  /** Reading YAML takes far more memory than reading CSV or JSON. */
  yamlBytes: 400_000,
  scenes: 1000,
  /** Walls are not among them. */
  entities: 2000,
  /** Straight pieces of wall. */
  pieces: MOST_PIECES,
  /** A map's file, or a picture's. */
  mapBytes: 50_000_000,
  pixels: 100_000_000,
  /** A campaign with its pictures. */
  packBytes: 500_000_000,
  /** Several campaigns, exported at once. */
  bundleBytes: 1_500_000_000,
  /** Of a CSV file, the empty ones included. */
  sheetLines: 100_000,
  /** Rules resolved by one action. */
  chain: 5000,
  noteLength: 10_000,
  waitDays: 3650,
};
