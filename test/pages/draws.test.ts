import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DECK } from "../../src/chance/cards.ts";
import { generatorFor } from "../../src/chance/generator.ts";
import { readRequest } from "../../src/engine/request.ts";
import { resolve } from "../../src/engine/resolve.ts";
import { rulebook } from "../../src/games/index.ts";
import { render, renderBoth } from "../../src/text/phrase.ts";
import { Refusal } from "../../src/text/refusal.ts";
import { attempt } from "../../src/web/app/attempt.ts";
import {
  cardsIn,
  drawnOf,
  emptySlots,
  entriesOf,
  inUse,
  stillCalledFor,
  withEntered,
  withGapsFilled,
} from "../../src/web/draws/entries.ts";
import { followRollers } from "../../src/web/draws/slots.ts";
import { RULES, requestsOf } from "../engine/inputs.ts";
import { fuzz } from "../fuzz.ts";

const trialOf = (request) => (drawn) => resolve(readRequest(rulebook, { ...request, ...drawn, seed: undefined }));
const outcomeOf = (request, entries) => attempt(() => trialOf(request)(drawnOf(entries)));
const entered = (request, dice, cards = []) => entriesOf({ dice, cards }, trialOf(request));
const corrected = (request, entries, place, change) =>
  stillCalledFor(withEntered(entries, [{ ...entries[place], ...change }]), trialOf(request));

/** A table with real dice. Each draw is tagged with what it was asked for, which no later change may alter. */
function tableWith(seed) {
  const generator = generatorFor(seed);
  const freeCard = (entries) => {
    const free = DECK.filter((card) => !cardsIn(entries).includes(card));
    return free[generator.die(free.length || 1) - 1];
  };
  const redrawn = (entry, entries) =>
    "card" in entry
      ? { ...entry, card: freeCard(entries) ?? entry.card }
      : { ...entry, face: generator.die(entry.die.sides) };
  function finish(request, start) {
    for (let entries = stillCalledFor(start, trialOf(request)); ; ) {
      const { need } = outcomeOf(request, entries);
      if (!need) return entries;
      const [slot] = emptySlots(need, entries);
      const shown =
        "die" in need ? { die: { sides: need.die }, face: generator.die(need.die) } : { card: freeCard(entries) };
      fc.pre(shown.face !== undefined || shown.card !== undefined);
      const entry = { ...shown, slot, purpose: renderBoth(need.text), tag: { asked: render(need.text, "en") } };
      entries = stillCalledFor(withEntered(entries, [entry]), trialOf(request));
    }
  }
  return { finish, redrawn, pick: (entries) => entries[generator.die(entries.length) - 1] };
}

const purposesIn = ({ draws }) =>
  draws.flatMap(({ draw }) => (draw.cards ?? draw.faces).map(() => render(draw.purpose, "en")));

describe("a physical draw", () => {
  it.each(RULES.map((rule) => [rule.id, rule]))("of %s is never lost, nor used for anything else", (_, rule) => {
    const changes = fc.array(fc.oneof(fc.constantFrom("correct", "take back"), requestsOf(rule, true)), {
      maxLength: 4,
    });
    fc.assert(
      fc.property(requestsOf(rule, true), changes, (first, later) => {
        const { finish, redrawn, pick } = tableWith(first.seed);
        let request = first;
        let entries = finish(request, []);
        for (const change of later) {
          const [before, outcomeBefore] = [{ request, entries }, outcomeOf(request, entries)];
          const touched = typeof change === "string" && entries.length > 0 ? pick(entries) : undefined;
          if (typeof change !== "string") request = change;
          else if (touched && change === "correct") entries = withEntered(entries, [redrawn(touched, entries)]);
          else entries = entries.filter((entry) => entry !== touched);
          entries = finish(request, entries);

          const now = new Map(entries.map(({ tag, face, card }) => [tag, face ?? card]));
          for (const { tag, face, card } of before.entries)
            if (tag !== touched?.tag) expect(now.get(tag)).toBe(face ?? card);
          const outcome = outcomeOf(request, entries);
          if (outcome instanceof Refusal) continue;
          expect(inUse(entries).map(({ tag }) => tag.asked)).toEqual(purposesIn(outcome));

          if (outcomeBefore instanceof Refusal) continue;
          const changedBack = stillCalledFor(withEntered(entries, touched ? [touched] : []), trialOf(before.request));
          if (touched?.card === undefined)
            expect(outcomeOf(before.request, changedBack).outcome).toEqual(outcomeBefore.outcome);
        }
      }),
      fuzz(25),
    );
  });

  it.each(RULES.map((rule) => [rule.id, rule]))("of %s has a purpose that no other part of the rule has", (_, rule) => {
    fc.assert(
      fc.property(requestsOf(rule, true), (request) => {
        const { draws = [] } = attempt(() => resolve(readRequest(rulebook, request)));
        // A draw may be repeated at once, as an ace is, with no step between.
        const parts = new Set(draws.map(({ draw, beforeStep }) => `${render(draw.purpose, "en")}|${beforeStep}`));
        const purposes = [...parts].map((part) => part.split("|")[0]);
        expect(purposes).toEqual([...new Set(purposes)]);
      }),
      fuzz(60),
    );
  });

  const team = { rule: "deadlands.blueprint", input: { trait: "1d12", needed: "pair", assistants: ["1d8", "1d6"] } };
  const teamDraws = () => entered(team, [6, 2, 3, 5], ["2S", "3H", "7D", "9C", "KS", "RJ"]);

  it("stays with the second assistant when the first one's die is corrected", () => {
    const entries = corrected(team, teamDraws(), 6, { face: 5 });
    const { need } = outcomeOf(team, entries);
    expect(render(need.text, "en")).toBe("cards of assistant 1");
    const card = { card: "4D", slot: emptySlots(need, entries)[0], purpose: renderBoth(need.text) };
    const { outcome } = outcomeOf(team, stillCalledFor(withEntered(entries, [card]), trialOf(team)));
    expect(outcome.dementedAssistants).toEqual([2]);
  });

  it("follows its assistant when another leaves the list", () => {
    const smaller = { ...team, input: { ...team.input, assistants: ["1d6"] } };
    const entries = stillCalledFor(followRollers(teamDraws(), team.input, smaller.input), trialOf(smaller));
    expect(drawnOf(entries).dice).toEqual([6, 5]);
    expect(outcomeOf(smaller, entries).outcome.dementedAssistants).toEqual([1]);
  });

  it("that follows an ace stays with its own die", () => {
    const roll = { rule: "dice.roll", input: { expression: "2d6!" } };
    expect(drawnOf(corrected(roll, entered(roll, [6, 6, 1, 4]), 0, { face: 2 })).dice).toEqual([2, 6, 4]);
  });

  it("that is set aside is used when the rest is rolled", () => {
    const entries = withGapsFilled(corrected(team, teamDraws(), 6, { face: 5 }), trialOf(team), 1);
    expect(outcomeOf(team, entries).outcome.cards.at(-1)).toBe("RJ");
  });
});
