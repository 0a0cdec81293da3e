import { type FormEvent, useEffect, useState } from "react";
import { LONGEST_NAME } from "../../engine/play/kind.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import type { Refusal } from "../../text/refusal.ts";
import { useSay } from "../app/language.ts";
import { useStore } from "../app/store.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import type { Connection } from "./connection.ts";
import { LineNotice } from "./line-notice.tsx";
import { goTo, remembered } from "./remembered-seat.ts";
import { TextField } from "./text-field.tsx";

const words = {
  title: t("Join the table", "Rejoindre la table"),
  name: t("Your name", "Votre prénom"),
  own: t("Yours, and not your character's.", "Le vôtre, pas celui de votre personnage."),
  ask: t("Ask for a seat", "Demander une place"),
  waiting: phrase("{name}, the game master will let you in.", "{name}, le MJ va vous faire entrer."),
};

export function GuestScreen({ connection }: { connection: Connection }) {
  const say = useSay();
  const heard = useStore(connection.place);
  const { online, admitted } = heard;
  const [typed, setTyped] = useState(remembered.get().name ?? "");
  const [name, setName] = useState<string>();
  const [refusal, setRefusal] = useState<Refusal>();

  // A place in the line goes with the connection, so it is asked for again on each new one.
  useEffect(() => {
    if (name === undefined || !online) return;
    connection.ask({ type: "ask", name }).then((refused) => {
      setRefusal(refused);
      if (refused) setName(undefined);
    });
  }, [connection, name, online]);

  useEffect(() => {
    if (admitted === undefined || name === undefined) return;
    remembered.set({ name, invite: connection.secret, seat: admitted });
    goTo(admitted);
  }, [connection, name, admitted]);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    setName(typed.trim());
  };

  return (
    <Page title={say(words.title)}>
      <LineNotice heard={heard} />
      <form className="guest panel stack" onSubmit={submit}>
        <TextField
          label={say(words.name)}
          hint={say(words.own)}
          pattern=".*\S.*"
          maxLength={LONGEST_NAME}
          autoComplete="given-name"
          enterKeyHint="send"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" variant="primary" isDisabled={name === typed.trim()}>
          {say(words.ask)}
        </Button>
        <div role="status">{name !== undefined && <Notice>{say(words.waiting({ name }))}</Notice>}</div>
        {refusal && <Notice tone="error">{say(refusal.wording())}</Notice>}
      </form>
    </Page>
  );
}
