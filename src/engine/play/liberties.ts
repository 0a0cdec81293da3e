/** What a player may do with a rule at a live table. A rule that has none is theirs only when it is due, with no input. */
export interface Liberty {
  /** The inputs and options that are the player's to choose. The others come from sheets, or from the game master. */
  readonly chooses: readonly string[];
  /** They may play it of their own accord, and not only when it is due. */
  readonly atWill: boolean;
}

export const atWill = (...chooses: string[]): Liberty => ({ chooses, atWill: true });
export const whenDue = (...chooses: string[]): Liberty => ({ chooses, atWill: false });
