/** One row of a CSV file, or one object of a JSON or YAML list, with its cells as they were written. */
export interface SheetRecord {
  /** As a spreadsheet numbers it; in JSON and YAML, its place in the list. From 1. */
  readonly row: number;
  readonly cells: readonly (readonly [column: string, value: unknown])[];
}

export interface Records {
  /** A CSV file's header. */
  readonly header?: { readonly row: number; readonly columns: readonly string[] };
  /** It comes from a spreadsheet that writes decimals with a comma. */
  readonly decimalCommas?: boolean;
  readonly records: readonly SheetRecord[];
}
