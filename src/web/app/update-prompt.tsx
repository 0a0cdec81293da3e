import { t } from "../../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useSay } from "./language.ts";
import { pendingUpdate } from "./offline.ts";
import { useStore } from "./store.ts";

const words = {
  ready: t("A new version of Fracas is ready.", "Une nouvelle version de Fracas est prête."),
  update: t("Update", "Mettre à jour"),
  later: t("Later", "Plus tard"),
};

export function UpdatePrompt() {
  const say = useSay();
  const update = useStore(pendingUpdate);
  if (!update) return null;
  return (
    <div className="toast">
      <p>{say(words.ready)}</p>
      <Button variant="primary" onPress={update}>
        {say(words.update)}
      </Button>
      <Button onPress={() => pendingUpdate.set(undefined)}>{say(words.later)}</Button>
    </div>
  );
}
