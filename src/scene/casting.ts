import { type Binding, type Cast, ROLES, type Role } from "../engine/play/binding.ts";
import type { AnySheet } from "../engine/play/kind.ts";
import type { Parts } from "../engine/play/stage.ts";
import type { Parties } from "../text/aloud.ts";
import { t } from "../text/language.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { Reader } from "./reader.ts";
import type { OpenSheet } from "./sheet.ts";

export const ROLE_NAMES = {
  actor: t("Actor", "Acteur"),
  target: t("Target", "Cible"),
  behind: t("Behind", "Derrière"),
  driver: t("Driver", "Conducteur"),
};

const say = {
  wrongKind: phrase(
    "{name} is of the kind “{kind}”, and this rule takes: {kinds:or}.",
    "{name} est du type « {kind} », or cette règle demande : {kinds:or}.",
  ),
  noSuchPart: t("this rule has no such part.", "cette règle n'a pas ce rôle."),
  itself: t("it can't be the actor too.", "elle ne peut pas être aussi l'acteur."),
};

const refuse = (role: Role, reason: Refusal["reason"]) =>
  new Refusal("bad-input", reason, { field: role, label: ROLE_NAMES[role] });

const isCastable = (binding: Binding, role: Role, sheet: OpenSheet | undefined): boolean =>
  binding[role]?.some(({ id }) => id === sheet?.kind) ?? false;

const namedPilot = (stage: Reader, sheet: OpenSheet) => stage.related(sheet, "pilot") && stage.pilotOf(sheet);

/** The entity that plays a part for this one: itself or, as actors, its carrier or its pilot. */
export function playerOf(
  stage: Reader,
  binding: Binding,
  role: Role,
  sheet: OpenSheet | undefined,
): OpenSheet | undefined {
  if (!sheet) return undefined;
  const fits = (one: OpenSheet | undefined) => (isCastable(binding, role, one) ? one : undefined);
  return (
    fits(sheet) ?? (role === "actor" ? (fits(stage.carrierOf(sheet)) ?? fits(namedPilot(stage, sheet))) : undefined)
  );
}

/** The part that the entity a rule is about takes. */
export const mainRole = (binding: Binding): "actor" | "target" =>
  binding.subject ?? (binding.target && !binding.actor ? "target" : "actor");

/** Someone named alone takes the part that the rule has for them, whichever flag named them. */
function sortedOut(stage: Reader, binding: Binding, actor: OpenSheet | undefined, target: OpenSheet | undefined) {
  if (binding.actor && !binding.target) return { actor: actor ?? target, target };
  if (binding.target && !binding.actor) return { actor, target: target ?? actor };
  const fits = (role: Role) => isCastable(binding, role, actor ?? target);
  // An actor alone may be an attacker who rolls for damage, so only a target is moved for being alone.
  const toActor = !actor && fits("actor") && (!fits("target") || (binding.alone && mainRole(binding) === "actor"));
  const canAct = mainRole(binding) === "actor" ? playerOf(stage, binding, "actor", actor) : fits("actor");
  const toTarget = !target && fits("target") && !canAct;
  return toActor || toTarget ? { actor: target, target: actor } : { actor, target };
}

/** The owner of a target, for a rule that owners do unless someone else is named. */
export const ownerActing = (stage: Reader, binding: Binding, target: OpenSheet | undefined): OpenSheet | undefined =>
  binding.byOwner && target && isCastable(binding, "target", target) ? stage.related(target, "owner") : undefined;

/** Whoever acts with a carrier that has no pilot steers it for that rule. */
function steeredBy(stage: Reader, player: OpenSheet, named: OpenSheet): OpenSheet {
  const link = stage.kit.link(player.kind, "pilot");
  const takesOver = link?.kinds.includes(named.kind) && stage.carrierOf(named) === player && !namedPilot(stage, player);
  return link && takesOver ? { ...player, [link.field]: named.name } : player;
}

/** Finds who plays each part. */
export function castOf(stage: Reader, binding: Binding, parts: Parts): Cast<OpenSheet, OpenSheet, OpenSheet> {
  const [actor, target, behind] = ROLES.map((role) => {
    const name = parts[role];
    return name === undefined ? undefined : stage.named(name, role);
  });
  const named = sortedOut(stage, binding, actor, target);
  const wanted = { actor: named.actor ?? ownerActing(stage, binding, named.target), target: named.target, behind };
  if (behind && !binding.behind) throw refuse("behind", say.noSuchPart);
  const cast = (role: Role): OpenSheet | undefined => {
    const [kinds, sheet] = [binding[role], wanted[role]];
    // A rule bound to nobody may still be logged under someone's name.
    if (!kinds) return binding.actor || binding.target ? undefined : sheet;
    const player = playerOf(stage, binding, role, sheet);
    if (player || !sheet) return player;
    const kind = stage.kit.kind(sheet.kind).title;
    throw refuse(role, say.wrongKind({ name: quote(sheet.name), kind, kinds: kinds.map(({ title }) => title) }));
  };
  const found = { actor: cast("actor"), target: cast("target"), behind: cast("behind") };
  if (found.actor && found.actor === found.target && mainRole(binding) === "actor") throw refuse("target", say.itself);
  return { ...found, actor: found.actor && wanted.actor && steeredBy(stage, found.actor, wanted.actor) };
}

/** The names that a rule's headlines and follow-ups take in a scene. */
export const partiesOf = (binding: Binding, cast: Cast): Parties => ({
  actor: cast.actor?.name,
  target: cast.target?.name,
  subject: cast[mainRole(binding)]?.name,
});

export const namesOf = ({ actor, target, behind }: Cast<AnySheet>): Parts => ({
  actor: actor?.name,
  target: target?.name,
  behind: behind?.name,
});
