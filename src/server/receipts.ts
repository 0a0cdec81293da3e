import type { Answer } from "../live/protocol.ts";
import type { Device } from "./device.ts";
import { HOST_LIMITS } from "./limits.ts";
import { tagOf } from "./seating.ts";
import type { Receipt } from "./store.ts";

/** A device's id counts only on its own link, so that nobody can answer for another. */
export const senderOf = ({ pass, greeting }: Device): string => `${tagOf(pass.secret)} ${greeting.id}`;

/** The last answer that each device was given. */
export class Receipts {
  readonly #byLink = new Map<string, Map<string, Answer>>();

  constructor(kept: readonly Receipt[]) {
    for (const [sender, n] of kept) this.note(sender, { n });
  }

  /** For a request that has been dealt with already. */
  answerTo(sender: string, n: number): Answer | undefined {
    const last = this.#ofLink(sender).get(sender);
    return last && n <= last.n ? (n === last.n ? last : { n }) : undefined;
  }

  note(sender: string, answer: Answer): void {
    const answers = this.#ofLink(sender);
    answers.delete(sender);
    answers.set(sender, answer);
    const [oldest = ""] = answers.keys();
    if (answers.size > HOST_LIMITS.receipts) answers.delete(oldest);
  }

  /** A request that was refused did nothing, so it may be judged again. */
  get lasting(): Receipt[] {
    return [...this.#byLink.values()].flatMap((answers) =>
      Array.from(answers, ([sender, { n, refusal }]): Receipt => [sender, refusal ? n - 1 : n]),
    );
  }

  #ofLink(sender: string): Map<string, Answer> {
    const link = sender.slice(0, sender.indexOf(" "));
    const answers = this.#byLink.get(link) ?? new Map<string, Answer>();
    this.#byLink.set(link, answers);
    return answers;
  }
}
