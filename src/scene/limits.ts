/** Each is well above what a real campaign needs. */
export const SCENE_LIMITS = {
  fileBytes: 50_000_000,
  sheetBytes: 4_000_000,
  /** Reading YAML takes far more memory than reading CSV or JSON. */
  yamlBytes: 400_000,
  entities: 2000,
  /** Of a CSV file, the empty ones included. */
  sheetLines: 100_000,
  /** Rules resolved by one action. */
  chain: 5000,
  noteLength: 10_000,
  waitDays: 3650,
};
