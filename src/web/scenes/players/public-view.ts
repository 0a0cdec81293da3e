import type { Mark } from "../../../engine/play/marks.ts";
import type { Entry } from "../../../scene/log.ts";
import type { Scene } from "../../../scene/scene.ts";
import { readerOf } from "../../../scene/views/overview.ts";
import { entryTitle } from "../../../scene/views/record.ts";
import type { Text } from "../../../text/language.ts";
import { latestStep, stepStart } from "../log/steps.ts";
import { isStanding, piecesOf, type Standing } from "../map/pieces.ts";

interface PublicResult {
  readonly title: Text;
  readonly headline: Text | undefined;
}

export interface PublicView {
  readonly pieces: readonly Standing[];
  readonly marks: readonly Mark[];
  /** The rules of the last action that players may know of. */
  readonly results: readonly PublicResult[];
}

/** How many entries back a result is still looked for. */
const MEMORY = 200;

/** All that players may see. Whatever is about a name that is hidden, or that has left the scene, is kept back. */
export function publicView(scene: Scene): PublicView {
  const all = piecesOf(scene);
  const hidden = new Set(all.filter(({ sheet }) => sheet.hidden).map(({ name }) => name));
  const visible = all.filter(({ sheet, within }) => !sheet.hidden && !(within && hidden.has(within)));
  const names = new Set(visible.map(({ name }) => name));
  const secrets = all.map(({ name }) => name).filter((name) => !names.has(name));

  const isKnown = (name: string | undefined) => name === undefined || names.has(name);
  const tellsSecret = (text: Text | undefined) =>
    secrets.some((name) => text?.en.includes(name) || text?.fr.includes(name));
  const isPublic = ({ played, title, headline }: Entry) =>
    [played?.actor, played?.target, played?.behind].every(isKnown) && !tellsSecret(title) && !tellsSecret(headline);

  function publicMarks(mark: Mark): Mark[] {
    const touches = mark.touches?.filter(isKnown);
    const meetsSecret = touches?.length !== mark.touches?.length;
    // A point of impact would give away where the hidden thing is, and a warning colour that it is there.
    if (!isKnown(mark.owner) || (meetsSecret && mark.shape === "spot")) return [];
    return [{ ...mark, touches, tone: meetsSecret && mark.shape === "line" ? "info" : mark.tone }];
  }

  function latestResults(): Entry[] {
    const { log, cursor } = scene.file;
    for (let end = cursor; end > Math.max(0, cursor - MEMORY); end = stepStart(log, end)) {
      const results = log.slice(stepStart(log, end), end).filter((entry) => entry.played && isPublic(entry));
      if (results.length > 0) return results;
    }
    return [];
  }

  const drawn = latestStep(scene).flatMap((entry) => (isPublic(entry) ? entry.marks : []));
  return {
    pieces: visible.filter(isStanding).map((piece) => ({ ...piece, gauges: [] })),
    marks: [...drawn, ...(scene.kit.play.marks?.(readerOf(scene)) ?? [])].flatMap(publicMarks),
    results: latestResults().map((entry) => ({
      title: { en: entryTitle(entry, "en"), fr: entryTitle(entry, "fr") },
      headline: entry.headline,
    })),
  };
}
