import { Copy, Download, Users } from "lucide-react";
import { useState } from "react";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { HelpButton } from "../../help/help-button.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { exportKept } from "../storage/copies.ts";

const COMMAND = "npm run host";

const words = {
  invite: t("Invite players", "Inviter des joueurs"),
  why: t(
    "This campaign is in this browser alone. For players to join from their phones, a computer on your network must host it. That takes no account and no internet.",
    "Cette campagne n'est que dans ce navigateur. Pour que les joueurs la rejoignent depuis leur téléphone, un ordinateur de votre réseau doit l'héberger. Il ne faut ni compte ni Internet.",
  ),
  run: t("On that computer, in the Fracas folder, run:", "Sur cet ordinateur, dans le dossier de Fracas, lancez :"),
  copy: t("Copy the command", "Copier la commande"),
  next: t(
    "Open the first link that it prints. Pick this campaign there, or its exported file, then show your players the QR code under “Players”.",
    "Ouvrez le premier lien affiché, choisissez cette campagne, ou son fichier exporté, puis montrez à vos joueurs le code QR, sous « Joueurs ».",
  ),
  guide: t("Step by step", "Pas à pas"),
  export: t("Export", "Exporter"),
};

/** For a campaign that no host keeps: how to get one. */
export function InviteButton({ id }: { id: string }) {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const footer = (
    <>
      <HelpButton topic="inviting">{say(words.guide)}</HelpButton>
      <Button icon={Download} onPress={() => exportKept(id)}>
        {say(words.export)}
      </Button>
    </>
  );
  return (
    <>
      <Button variant="quiet" icon={Users} onPress={() => setOpen(true)}>
        <span>{say(words.invite)}</span>
      </Button>
      {isOpen && (
        <Dialog title={say(words.invite)} onClose={() => setOpen(false)} footer={footer}>
          <p>{say(words.why)}</p>
          <p>{say(words.run)}</p>
          <div className="box spread">
            <code>{COMMAND}</code>
            <IconButton icon={Copy} label={say(words.copy)} onPress={() => copy(COMMAND)} />
          </div>
          <p>{say(words.next)}</p>
        </Dialog>
      )}
    </>
  );
}
