import { type FormEvent, useState } from "react";
import type { Company } from "../../../live/protocol.ts";
import { t } from "../../../text/language.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { Connection } from "../connection.ts";
import { TextField } from "../text-field.tsx";

const words = {
  title: t("Discord channel", "Salon Discord"),
  address: t("Webhook's address", "Adresse du webhook"),
  hint: t(
    "The channel gets what the room's screen shows of each action, in the language of this page.",
    "Le salon reçoit ce que l'écran de la salle montre de chaque action, dans la langue de cette page.",
  ),
  start: t("Post there", "Publier dans ce salon"),
  posting: t("A channel follows the game.", "Un salon suit la partie."),
  stop: t("Stop posting", "Ne plus publier"),
  stopped: t(
    "Discord no longer knows this webhook, so nothing more is posted. Paste a new address.",
    "Discord ne connaît plus ce webhook : plus rien n'est publié. Collez une nouvelle adresse.",
  ),
};

export function Channel({ connection, state }: { connection: Connection; state: Company["channel"] }) {
  const [say, lang] = [useSay(), useLang()];
  const [url, setUrl] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const refused = await connection.ask({ type: "channel", url, lang });
    setRefusal(refused);
    if (!refused) setUrl("");
  }

  return (
    <section className="seat-row stack tight" aria-label={say(words.title)}>
      <h3>{say(words.title)}</h3>
      {state === "stopped" && <Notice tone="error">{say(words.stopped)}</Notice>}
      {state === "posting" ? (
        <div className="row spread">
          <p>{say(words.posting)}</p>
          <Button onPress={() => connection.order({ type: "channel", url: null })}>{say(words.stop)}</Button>
        </div>
      ) : (
        <form className="stack tight" onSubmit={submit}>
          <TextField
            label={say(words.address)}
            hint={say(words.hint)}
            inputMode="url"
            autoComplete="off"
            value={url}
            onChange={setUrl}
          />
          {refusal && <Notice tone="error">{say(refusal.wording())}</Notice>}
          <Button type="submit">{say(words.start)}</Button>
        </form>
      )}
    </section>
  );
}
