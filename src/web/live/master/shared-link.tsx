import { Copy, RotateCcw } from "lucide-react";
import { useMemo, useState } from "react";
import { encode } from "uqr";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";

const words = {
  code: phrase("QR code: {name}", "Code QR : {name}"),
  copy: t("Copy the link", "Copier le lien"),
  revoke: t("Revoke", "Révoquer"),
  confirm: t("Revoke for good", "Révoquer pour de bon"),
};

function QrCode({ link, label }: { link: string; label: string }) {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}

interface Props {
  name: string;
  link: string;
  hint: string;
  onRevoke(): void;
}

/** A link to scan or copy. Revoking it can't be undone, so that takes two taps. */
export function SharedLink({ name, link, hint, onRevoke }: Props) {
  const say = useSay();
  const [doomed, doom] = useState<string>();
  return (
    <div className="shared-link" data-link={link}>
      <QrCode link={link} label={say(words.code({ name }))} />
      <div className="stack tight">
        <p className="hint">{hint}</p>
        <div className="tools">
          <Button icon={Copy} onPress={() => copy(link)}>
            {say(words.copy)}
          </Button>
          <Button
            variant={doomed === link ? "danger" : "quiet"}
            icon={RotateCcw}
            onPress={doomed === link ? onRevoke : () => doom(link)}
          >
            {say(doomed === link ? words.confirm : words.revoke)}
          </Button>
        </div>
      </div>
    </div>
  );
}
