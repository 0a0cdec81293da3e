import { t } from "../../text/language.ts";
import { toast } from "./toast.tsx";

const words = {
  copied: t("Copied.", "Copié."),
  refused: t("The browser refused to copy.", "Le navigateur a refusé de copier."),
};

/** Over plain HTTP, as on a home network, a page has no `navigator.clipboard`. */
function copyTheOldWay(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

export async function copy(text: string, done = words.copied): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast(copyTheOldWay(text) ? done : words.refused);
  }
}
