import type { Card } from "../../chance/cards.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { CardPicker } from "../draws/card-picker.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

const DONE = t("Done", "Terminé");

interface Props {
  title: string;
  held: readonly Card[];
  onToggle: (card: Card) => void;
  onClose: () => void;
}

export function CardsDialog({ title, held, onToggle, onClose }: Props) {
  const say = useSay();
  const done = (
    <Button variant="primary" onPress={onClose}>
      {say(DONE)}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={done}>
      <div className="draw-panel">
        <CardPicker held={held} onPick={onToggle} />
      </div>
    </Dialog>
  );
}
