import "./campaign.css";
import { ArrowRight, Plus, ScrollText } from "lucide-react";
import { type FormEvent, useMemo, useState } from "react";
import { type Action, findScene, inScene, type ListedScene, LONGEST_TITLE, viewCampaign } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { useSay } from "../../app/language.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { handoutHref } from "../table/address.ts";
import { useTable } from "../table/table.ts";
import { Travellers, usualChoices } from "./travellers.tsx";

const words = {
  current: t("Current scene", "Scène en cours"),
  about: phrase("round {round} · {count|# sheet|# sheets}", "round {round} · {count|# fiche|# fiches}"),
  open: phrase("Open without the players: {title}", "Ouvrir sans les joueurs : {title}"),
  go: t("Go", "Y aller"),
  goTo: phrase("Go to {title}", "Passer à : {title}"),
  fetch: t("Bring here", "Faire venir ici"),
  recap: phrase("Recap for the players: {title}", "Résumé pour les joueurs : {title}"),
  next: t("Next evening", "Soirée suivante"),
  evening: phrase("Evening {number}", "Soirée {number}"),
  title: t("Title of a new scene", "Titre d'une nouvelle scène"),
  prepare: t("Prepare", "Préparer"),
};

interface Props {
  /** Turns the screen to a scene or, with none, to the current one. */
  lookAt(id: number | undefined): void;
  onClose(): void;
}

/** The campaign's scenes: to go to one, or to prepare one while the players see another. */
export function ScenesDialog({ lookAt, onClose }: Props) {
  const say = useSay();
  const { seat, scene: campaign, edit } = useTable();
  const { title, scenes } = useMemo(() => viewCampaign(campaign), [campaign]);
  const [choices, setChoices] = useState(() => usualChoices(campaign));
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const following = scenes[scenes.findIndex(({ current }) => current) + 1];
  const isFetching = choices.bring.some((id) => !inScene(campaign).state.entities.has(id));

  function turnTo(id: number | undefined): void {
    lookAt(id);
    onClose();
  }
  async function isDone(action: Action): Promise<boolean> {
    const refused = await edit(action);
    setRefusal(refused);
    return !refused;
  }
  async function go(to: string | number): Promise<void> {
    if (await isDone({ type: "go", to, ...choices })) turnTo(undefined);
  }
  function freeTitle(number = scenes.length + 1): string {
    const wanted = say(words.evening({ number }));
    return findScene(campaign, wanted) === undefined ? wanted : freeTitle(number + 1);
  }
  async function prepare(event: FormEvent): Promise<void> {
    event.preventDefault();
    const wanted = typed.trim() || freeTitle();
    if (await isDone({ type: "add-scene", title: wanted })) turnTo(findScene(seat.view.get().scene, wanted));
  }
  async function goOn(): Promise<void> {
    if (following && !typed.trim()) return go(following.id);
    const wanted = typed.trim() || freeTitle();
    if (await isDone({ type: "add-scene", title: wanted })) await go(wanted);
  }

  const row = (one: ListedScene) => (
    <li key={one.id} aria-current={one.current}>
      <button
        type="button"
        className="scene-title"
        title={one.current ? undefined : say(words.open({ title: one.title }))}
        onClick={() => turnTo(one.current ? undefined : one.id)}
      >
        <b>{one.title}</b>
        <span className="hint">
          {one.current && `${say(words.current)} · `}
          {say(words.about({ round: one.round, count: one.entities.length }))}
        </span>
      </button>
      {(!one.current || isFetching) && (
        <Button
          aria-label={one.current ? say(words.fetch) : say(words.goTo({ title: one.title }))}
          onPress={() => go(one.id)}
        >
          {say(one.current ? words.fetch : words.go)}
        </Button>
      )}
      <LinkButton
        variant="quiet"
        className="icon-only"
        icon={ScrollText}
        href={handoutHref(seat, one.id)}
        aria-label={say(words.recap({ title: one.title }))}
        title={say(words.recap({ title: one.title }))}
      />
    </li>
  );
  const goal = typed.trim() || following?.title;
  const footer = (
    <div className="stack tight go-on">
      {refusal && <Notice tone="error">{say(refusal.wording())}</Notice>}
      <Button variant="primary" icon={ArrowRight} onPress={goOn}>
        {say(goal ? words.goTo({ title: goal }) : words.next)}
      </Button>
    </div>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <Travellers {...{ campaign, scenes, choices }} onChange={setChoices} />
      <ol className="rows campaign-scenes">{scenes.map(row)}</ol>
      <form className="new-scene" onSubmit={prepare}>
        <input
          className="box"
          aria-label={say(words.title)}
          placeholder={say(words.title)}
          maxLength={LONGEST_TITLE}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" icon={Plus}>
          {say(words.prepare)}
        </Button>
      </form>
    </Dialog>
  );
}
