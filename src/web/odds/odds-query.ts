/** What the user asks of the odds, as the texts that a link holds under these names. */
export const ODDS_PARAMETERS = ["odds", "oddsAt", "estimate", "sweep", "sweepFrom", "sweepTo"] as const;

export type OddsQuery = { readonly [Name in (typeof ODDS_PARAMETERS)[number]]?: string | undefined };

export interface Asking {
  query: OddsQuery;
  onAsk: (changes: OddsQuery) => void;
}
