import { t } from "../../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useSay } from "./language.ts";
import { pendingUpdate } from "./offline.ts";
import { useStore } from "./store.ts";
import { useSavingFirst } from "./unsaved.ts";

const words = {
  ready: t("A new version of Fracas is ready.", "Une nouvelle version de Fracas est prête."),
  update: t("Update", "Mettre à jour"),
  unsaved: t(
    "Updating would lose what is not saved. Export the scene first.",
    "La mise à jour ferait perdre ce qui n'est pas enregistré. Exportez d'abord la scène.",
  ),
  anyway: t("Update anyway", "Mettre à jour quand même"),
  later: t("Later", "Plus tard"),
};

export function UpdatePrompt() {
  const say = useSay();
  const update = useStore(pendingUpdate);
  const { wouldLose, saveThen, giveUp } = useSavingFirst();
  if (!update) return null;
  const putOff = () => {
    giveUp();
    pendingUpdate.set(undefined);
  };
  return (
    <div className="toast">
      <p>{say(wouldLose ? words.unsaved : words.ready)}</p>
      <Button variant="primary" onPress={() => saveThen(update)}>
        {say(words.update)}
      </Button>
      {wouldLose && <Button onPress={update}>{say(words.anyway)}</Button>}
      <Button onPress={putOff}>{say(words.later)}</Button>
    </div>
  );
}
