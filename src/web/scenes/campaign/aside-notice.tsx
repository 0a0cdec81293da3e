import { inScene, placeInCampaign } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTable } from "../table/table.ts";

const words = {
  aside: phrase("Hidden from the players, who are in: {title}.", "Scène cachée aux joueurs, qui sont dans : {title}."),
  back: t("Join them", "Les rejoindre"),
};

export function AsideNotice({ onBack }: { onBack(): void }) {
  const say = useSay();
  const { scene } = useTable();
  if (placeInCampaign(scene).current) return null;
  return (
    <div className="save-notices">
      <Notice>
        <p>{say(words.aside({ title: placeInCampaign(inScene(scene)).title }))}</p>
        <Button variant="quiet" onPress={onBack}>
          {say(words.back)}
        </Button>
      </Notice>
    </div>
  );
}
