import type { Lang } from "./language.ts";
import { phrase, render, type Wording } from "./phrase.ts";

export type RefusalCode =
  | "bad-request"
  | "unknown-rule"
  | "bad-input"
  | "not-allowed"
  | "needs-draw"
  | "bad-draw"
  | "unused-draws"
  | "too-large"
  | "bad-file"
  | "newer-format"
  | "unavailable";

/** The rest of the handful that physical dice or cards must supply. `faceValues` is for a die not numbered from 1. */
export type Need<Said = string> =
  | { die: number; faceValues?: readonly number[] | undefined; count: number; text: Said }
  | { cards: number; text: Said };

interface Details {
  /** The input, ruling or request key at fault. */
  field?: string | undefined;
  /** Its name for a reader. When present, the message starts with it. */
  label?: Wording | undefined;
  /** The field was left out, so an interface may ask for it and try again. */
  missing?: boolean;
  need?: Need<Wording> | undefined;
}

const aboutLabel = phrase("{label}: {reason}", "{label} : {reason}");
const aboutField = phrase("{label} ({field}): {reason}", "{label} ({field}) : {reason}");

/** What Fracas throws when the fault is in what it was asked. Any other error is a fault of the program. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;
  /** The cause. It starts in lower case when it is to follow a field's label. */
  readonly reason: Wording;
  readonly field: string | undefined;
  readonly label: Wording | undefined;
  readonly missing: boolean;
  readonly need: Need<Wording> | undefined;

  constructor(code: RefusalCode, reason: Wording, { field, label, missing = false, need }: Details = {}) {
    super();
    this.code = code;
    this.reason = reason;
    this.field = field;
    this.label = label;
    this.missing = missing;
    this.need = need;
    this.message = this.describe("en");
  }

  /** The same refusal, laid at the door of a field. */
  about(field: string, label: Wording | undefined): Refusal {
    return new Refusal(this.code, this.reason, { field, label, missing: this.missing, need: this.need });
  }

  /** For a reader, who knows a field by its label. `spell` adds it as they type it, such as `--speed-a`. */
  wording(spell?: (field: string) => string): Wording {
    const { field, label, reason } = this;
    if (field === undefined || !label) return reason;
    return spell ? aboutField({ label, field: spell(field), reason }) : aboutLabel({ label, reason });
  }

  /** For a program's author, who needs the field's key. */
  describe(lang: Lang, spell: (field: string) => string = String): string {
    return render(this.wording(spell), lang);
  }
}

/** Runs `read`, and names the field in any refusal that it throws. */
export function aboutFieldOnRefusal<T>(field: string, label: Wording | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error.about(field, label) : error;
  }
}

export function unlessRefused<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
