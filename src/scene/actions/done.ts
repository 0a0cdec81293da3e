import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { hasActed, outOfTurn, roundKnownTo } from "../objections.ts";
import type { Round } from "../turns/order.ts";
import { endTurnName } from "../turns/words.ts";
import { Knowledge } from "../viewers/knowledge.ts";
import type { Draft } from "../writing/draft.ts";
import type { Done } from "./action.ts";
import type { Chain } from "./chain.ts";

const say = {
  title: phrase("{called}: {name}", "{called} : {name}"),
  nobody: t("It is nobody's turn.", "Ce n'est le tour de personne."),
  notYours: t("It isn't your turn.", "Ce n'est pas votre tour."),
  noTurn: phrase("{name} has no turn to end.", "{name} n'a pas de tour à terminer."),
};

/** With no name, whoever acts now: for a player, those of them that are theirs. */
function placesMeant(draft: Draft, round: Round, name: Done["name"]) {
  if (name === undefined) {
    const knowledge = draft.by === "master" ? undefined : new Knowledge(draft, draft.by);
    return round.acting.filter(({ sheet }) => knowledge?.holds(draft.withId(sheet.id)) ?? true);
  }
  const sheet = draft.named(name);
  const place = round.placeOf(sheet);
  if (place && !place.isIdle && round.stateOf(place) !== "acted") return [place];
  const reason = place && !place.isIdle ? hasActed : say.noTurn;
  throw new Refusal("not-allowed", reason({ name: sheet.name }), { field: "name" });
}

/** Players aren't told of it in the log: they see the order move on. */
export function endTurn(draft: Draft, chain: Chain, { name, note }: Done & { note?: string | undefined }): void {
  const places = placesMeant(draft, roundKnownTo(new Knowledge(draft, draft.by)), name);
  const [first, second] = places;
  if (!first) throw new Refusal("not-allowed", draft.by === "master" ? say.nobody : say.notYours);
  const { end } = draft.kit.play.turns ?? {};
  if (end) {
    for (const { sheet } of places) chain.perform(end(sheet));
    return;
  }
  for (const objection of outOfTurn(draft, first.sheet, draft.by)) draft.object(objection);
  draft.change({ op: "acted", ids: places.map(({ sheet }) => sheet.id) });
  const title = say.title({ called: endTurnName(draft.kit.play), name: (second && first.side) ?? first.sheet.name });
  chain.add(draft.close({ title, note }));
}
