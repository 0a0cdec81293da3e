import "./dialog.css";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { catchBack } from "../app/router.ts";
import { IconButton } from "./button.tsx";

const CLOSE = t("Close", "Fermer");

interface Props {
  title: string;
  onClose: () => void;
  /** Keeps its full height while a search shortens what it holds. */
  tall?: boolean;
  /** Buttons that stay in reach under the content. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered: a sheet on a phone, a window on a laptop. */
export function Dialog({ title, onClose, tall = false, footer, children }: Props) {
  const say = useSay();
  // A tap outside may be a slip, so it closes only a dialog that has nothing to lose.
  const [isUsed, setUsed] = useState(false);
  const onUse = () => setUsed(true);
  const onBack = useEffectEvent(onClose);
  useEffect(() => catchBack(() => onBack()), []);
  return (
    <ModalOverlay className="dialog-overlay" isOpen isDismissable={!isUsed} onOpenChange={onClose}>
      <Modal className={tall ? "dialog-frame tall" : "dialog-frame"}>
        <AriaDialog className="dialog">
          <div className="dialog-head">
            <Heading slot="title">{title}</Heading>
            <IconButton icon={X} label={say(CLOSE)} onPress={onClose} />
          </div>
          <div className="dialog-body stack" onInputCapture={onUse} onClickCapture={onUse} onKeyDownCapture={onUse}>
            {children}
          </div>
          {footer && <div className="dialog-foot row">{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
