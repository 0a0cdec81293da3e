import { Refusal } from "../../text/refusal.ts";

/** Gives a refusal back as a value, to be shown. Any other error is a fault, and is still thrown. */
export function attempt<Result>(run: () => Result): Result | Refusal {
  try {
    return run();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
