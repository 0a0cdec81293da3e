import { Copy, Trash2 } from "lucide-react";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { useStore } from "../app/store.ts";
import { Button } from "../ui/button.tsx";
import { copy } from "../ui/copy.ts";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { toast } from "../ui/toast.tsx";
import { earlierResults } from "./earlier.ts";
import { EarlierList } from "./earlier-list.tsx";

const words = {
  title: t("Results", "Résultats"),
  summary: t("The latest results, kept on this device.", "Les derniers résultats, conservés sur cet appareil."),
  none: t(
    "Nothing yet: resolve a rule, and it will be here.",
    "Rien pour l'instant : résolvez une règle, et elle figurera ici.",
  ),
  copyAll: t("Copy all", "Tout copier"),
  clear: t("Clear the list", "Vider la liste"),
  cleared: t("The list is cleared.", "La liste est vidée."),
};

export default function ResultsPage() {
  const say = useSay();
  const results = useStore(earlierResults);
  const copyAll = () =>
    copy(
      results
        .map(({ text }) => say(text))
        .reverse()
        .join("\n\n"),
    );
  const clear = () => {
    earlierResults.set([]);
    toast(words.cleared, () => earlierResults.set([...earlierResults.get(), ...results]));
  };
  const actions = (
    <div className="row">
      <Button icon={Copy} onPress={copyAll}>
        {say(words.copyAll)}
      </Button>
      <Button icon={Trash2} onPress={clear}>
        {say(words.clear)}
      </Button>
    </div>
  );
  return (
    <Page title={say(words.title)} summary={say(words.summary)} aside={results.length > 0 && actions}>
      {results.length > 0 ? <EarlierList results={results} /> : <Notice>{say(words.none)}</Notice>}
    </Page>
  );
}
