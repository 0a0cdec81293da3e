import { presentRefusal } from "../engine/present.ts";
import { t } from "../text/language.ts";
import { phrase, type Wording } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import { flagFor } from "./flags.ts";
import type { Terminal } from "./terminal/terminal.ts";

export const EXIT = { fault: 1, refused: 2 };

const say = {
  unexpected: phrase("Fracas has failed: {cause}", "Fracas a échoué : {cause}"),
  moreDice: t("Add the faces to --dice, or use --ask.", "Ajoutez les faces à --dice, ou utilisez --ask."),
  moreCards: t("Add the cards to --cards, or use --ask.", "Ajoutez les cartes à --cards, ou utilisez --ask."),
};

/** The system let a command down, as a full disk does: neither the user nor the program is at fault. */
export class SystemFault extends Error {
  readonly reason: Wording;

  constructor(reason: Wording, options?: ErrorOptions) {
    super(undefined, options);
    this.reason = reason;
  }
}

/** How users type a field that a refusal names. */
export type Spelling = (field: string) => string;

export const asFlag: Spelling = (field) => (field.includes(".") ? `--ruling ${field}` : flagFor(field));

function reportRefusal(refusal: Refusal, terminal: Terminal, spell: Spelling): void {
  process.exitCode = EXIT.refused;
  if (terminal.json) {
    terminal.printJson(presentRefusal(refusal, terminal.lang));
    return;
  }
  terminal.warn(refusal.wording(spell));
  if (refusal.need) terminal.warn("die" in refusal.need ? say.moreDice : say.moreCards);
}

export function describeFailure(error: unknown): Wording {
  if (error instanceof Refusal) return error.wording();
  if (error instanceof SystemFault) return error.reason;
  return say.unexpected({ cause: error instanceof Error ? error.message : String(error) });
}

/** Says what went wrong, without a stack trace, and sets the exit status. */
export function reportFailure(error: unknown, terminal: Terminal, spell = asFlag): void {
  if (error instanceof Refusal) {
    reportRefusal(error, terminal, spell);
    return;
  }
  process.exitCode = EXIT.fault;
  terminal.warn(describeFailure(error));
}
