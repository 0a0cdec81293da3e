import { useEffect, useMemo, useState } from "react";
import { gameOf } from "../../engine/rule.ts";
import { type DueTask, kitFor, readerOf } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { language, useLang } from "../app/language.ts";
import type { Route } from "../app/router.ts";
import { keepEarlier } from "../result/earlier.ts";
import { openingOf } from "../rules/opening.ts";
import { chainText, resultsOf } from "./account.tsx";
import { firstMove, type Move, sceneOf } from "./chain.ts";
import { type Answer, type SavedChain, useSavedChain } from "./saved-chains.ts";
import { stepOf } from "./step.ts";

const NO_RESULT = t("This link gives no result to follow up.", "Ce lien ne donne aucun résultat à poursuivre.");

/** After an undo, an id may go to another task. */
const keyOf = ({ id, actor, target, text }: DueTask): string => [id, actor, target, text.en].join("|");

function rootOf(route: Route) {
  const [, , id = ""] = route.path;
  const { rulebook } = kitFor(gameOf(id));
  const { play, fault } = openingOf(rulebook, rulebook.rule(id), route);
  if (!play || play.outcome instanceof Refusal) throw fault ?? new Refusal("bad-request", NO_RESULT);
  return { play, address: location.hash, first: firstMove(play.request, language.get()) };
}

/** As many moves as still play: a later release may refuse what an earlier one saved. */
function playable(rule: string, moves: SavedChain["moves"], first: Move) {
  for (let count = moves.length; count > 0; count--) {
    const scene = attempt(() => sceneOf(rule, moves.slice(0, count), language.get()));
    if (!(scene instanceof Refusal)) return { scene, moves: moves.slice(0, count) };
  }
  return { scene: sceneOf(rule, [first], language.get()), moves: [first] };
}

/** The chain at `#/chain/ID/RULE?…`, where the query is that of the result which it follows up. */
export function useChain(route: Route) {
  const lang = useLang();
  const [{ play, address, first }] = useState(() => rootOf(route));
  const { rule } = play.request;
  const [saved, save] = useSavedChain(address);
  const savedMoves = JSON.stringify(saved?.moves ?? []);
  const { scene, moves } = useMemo(() => playable(rule, JSON.parse(savedMoves), first), [rule, savedMoves, first]);
  const due = useMemo(() => readerOf(scene).due, [scene]);

  // The follow-up that was tapped comes first, unless it has been resolved already.
  const [tapped, setTapped] = useState(() => due.find(({ text }) => text.en === history.state?.followUp));
  useEffect(() => history.replaceState({ ...history.state, followUp: undefined }, ""), []);
  const chosen = tapped ? keyOf(tapped) : saved?.chosen;
  const task = due.find((one) => keyOf(one) === chosen) ?? due.find(({ optional }) => !optional);
  const step = useMemo(
    () =>
      task &&
      stepOf(
        scene,
        moves.flatMap(({ asked }) => asked),
        task,
        lang,
      ),
    [scene, moves, task, lang],
  );

  useEffect(() => {
    const headline = resultsOf(scene).at(-1)?.headline;
    const text = { en: chainText(scene, "en"), fr: chainText(scene, "fr") };
    if (headline && moves.length > 1)
      keepEarlier({ id: -Number(route.path[1]) || 0, href: address, rule, headline, text });
  }, [scene, moves, route, address, rule]);

  const answers = saved?.answers ?? {};
  const last: SavedChain["moves"][number] | undefined = moves.at(-1);
  const lastAnswer = own(answers, last?.task ?? "");
  const wasByHand = lastAnswer ? lastAnswer.entries !== undefined : play.request.seed === undefined;
  const key = task ? keyOf(task) : "";
  const answer = own(answers, key) ?? { texts: {}, entries: wasByHand ? [] : undefined };
  const change = (changes: Partial<SavedChain>) => {
    setTapped(undefined);
    save({ moves, answers, chosen: key, ...changes });
  };
  return {
    play,
    scene,
    due,
    count: moves.length,
    current: task && step && { task, step, answer },
    choose: (other: DueTask) => change({ chosen: keyOf(other) }),
    note: (entered: Answer) => change({ answers: { ...answers, [key]: entered } }),
    add: (move: Move) => change({ moves: [...moves, { ...move, task: key }], chosen: undefined }),
    undo: moves.length > 1 ? () => change({ moves: moves.slice(0, -1), chosen: last?.task }) : undefined,
  };
}

export type ChainState = ReturnType<typeof useChain>;
