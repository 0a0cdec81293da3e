import { useEffect, useMemo, useState } from "react";
import { gameOf } from "../../engine/rule.ts";
import { type DueTask, kitFor } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { language } from "../app/language.ts";
import type { Route } from "../app/router.ts";
import { keepEarlier } from "../result/earlier.ts";
import { openingOf } from "../rules/opening.ts";
import type { RuleRequest } from "../rules/rule-link.ts";
import { chainText, resultsOf } from "./account.tsx";
import { firstMove, type Move, sceneOf } from "./chain.ts";
import { type Plan, replay } from "./replay.ts";
import { type Answer, type SavedChain, useSavedChain } from "./saved-chains.ts";
import { stepOf } from "./step.ts";

const NO_RESULT = t("This link gives no result to follow up.", "Ce lien ne donne aucun résultat à poursuivre.");

function rootOf(route: Route) {
  const [, , id = ""] = route.path;
  const { rulebook } = kitFor(gameOf(id));
  const { play, fault } = openingOf(rulebook, rulebook.rule(id), route);
  if (!play || play.outcome instanceof Refusal) throw fault ?? new Refusal("bad-request", NO_RESULT);
  return play;
}

/** A corrected result gets a new first move, as does one that a later release refuses. The rest of its chain stays. */
function startOf(request: RuleRequest, saved: SavedChain | undefined) {
  const [address, lang] = [location.hash, saved?.lang ?? language.get()];
  const holds =
    saved?.address === address && !(attempt(() => sceneOf(request.rule, saved.first.actions, lang)) instanceof Refusal);
  return { address, lang, first: holds ? saved.first : firstMove(request, lang) };
}

/** The chain at `#/chain/ID/RULE?…`: the id, which a correction keeps, and the query of the result that it follows up. */
export function useChain(route: Route) {
  const [play] = useState(() => rootOf(route));
  const { rule } = play.request;
  const [saved, save] = useSavedChain(route.path.join("/"));
  const [start] = useState(() => startOf(play.request, saved));
  const { address, lang, first } = start;
  const { answers = {}, figures = {}, passengers = {} } = saved ?? {};
  // As text, so that typing an answer plays nothing again.
  const plan = JSON.stringify({ lang, first, sequels: saved?.sequels ?? [], passengers } satisfies Plan);
  const { scene, sequels, due } = useMemo(() => replay(rule, JSON.parse(plan)), [rule, plan]);
  const keyWhere = (test: (task: DueTask) => boolean) => [...due].find(([, task]) => test(task))?.[0];

  // The follow-up that was tapped comes first, unless it has been resolved already.
  const [tapped, setTapped] = useState(() => keyWhere(({ text }) => text.en === history.state?.followUp));
  useEffect(() => history.replaceState({ ...history.state, followUp: undefined }, ""), []);
  const key = [tapped, saved?.chosen].find((one) => one && due.has(one)) ?? keyWhere(({ optional }) => !optional) ?? "";
  const task = due.get(key);
  const step = useMemo(() => {
    const asked = [first, ...sequels].flatMap((move) => move.asked);
    return task && stepOf(scene, asked, task, lang);
  }, [scene, first, sequels, task, lang]);

  useEffect(() => {
    const headline = resultsOf(scene).at(-1)?.headline;
    const text = { en: chainText(scene, "en"), fr: chainText(scene, "fr") };
    if (headline && sequels.length > 0)
      keepEarlier({ id: -Number(route.path[1]) || 0, href: address, rule, headline, text });
  }, [scene, sequels, route, address, rule]);

  const last = sequels.at(-1);
  const lastAnswer = own(answers, last?.key ?? "");
  const wasByHand = lastAnswer ? lastAnswer.entries !== undefined : play.request.seed === undefined;
  const { texts, entries } = own(answers, key) ?? { texts: {}, entries: wasByHand ? [] : undefined };

  const change = (changes: Partial<SavedChain>) => {
    setTapped(undefined);
    save({ ...start, sequels, passengers, answers, figures, chosen: key, ...changes });
  };
  const note = (entered: Answer) => {
    const asked = Array.from(step?.parties.values() ?? [], Object.keys).flat();
    const typed = Object.entries(entered.texts).filter(([name]) => asked.includes(name));
    change({ answers: { ...answers, [key]: entered }, figures: { ...figures, ...Object.fromEntries(typed) } });
  };
  return {
    play,
    scene,
    due: [...due.values()],
    count: sequels.length + 1,
    passengers,
    current: task &&
      step && {
        key,
        task,
        step,
        answer: { texts: { ...texts, ...figures }, entries },
        note,
        add: (move: Move) => change({ sequels: [...sequels, { ...move, key, task }], chosen: undefined }),
      },
    choose: (other: DueTask) => change({ chosen: keyWhere((one) => one === other) }),
    seat: (carrier: string, count: number) => change({ passengers: { ...passengers, [carrier]: count } }),
    undo: last && (() => change({ sequels: sequels.slice(0, -1), chosen: last.key })),
  };
}

export type ChainState = ReturnType<typeof useChain>;
