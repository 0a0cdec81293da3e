import type { Relation } from "../engine/fields/field.ts";
import type { AnySheet, Kind, Sheet } from "../engine/play/kind.ts";
import { nearest } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { GameKit } from "./game-kit.ts";
import { type Lookup, lookupOf } from "./lookup.ts";
import { type OpenSheet, sheetFrom } from "./sheet.ts";
import { type Entity, entityKey, entityNamed, type State } from "./state.ts";

const say = {
  unknown: phrase(
    "Nobody and nothing here is called {given}; the nearest name is {nearest}.",
    "Rien ni personne ne s'appelle {given} ici ; le nom le plus proche est {nearest}.",
  ),
  noSuchId: phrase("Nothing here has the id {id} any more.", "Plus rien ici ne porte l'identifiant {id}."),
  empty: phrase("The scene is empty: add {given} first.", "La scène est vide : ajoutez d'abord {given}."),
};

// Entities are replaced, never changed, so their sheets can be kept.
const sheets = new WeakMap<Entity, OpenSheet>();

/** A state's entities, found by id, name, kind or relation. */
export class Entities {
  readonly kit: GameKit;
  readonly state: State;

  constructor(kit: GameKit, state: State) {
    this.kit = kit;
    this.state = state;
  }

  get lookup(): Lookup {
    return lookupOf(this.kit, this.state);
  }

  get sheets(): OpenSheet[] {
    return Array.from(this.state.entities.values(), (entity) => this.sheetOf(entity));
  }

  /** Those that have a player. */
  get played(): OpenSheet[] {
    return this.withIds([...this.lookup.played].sort((first, second) => first - second));
  }

  all<K extends Kind>(...kinds: K[]): Sheet<K>[] {
    const [wanted, found] = [kinds.map(({ id }) => id), [] as OpenSheet[]];
    for (const entity of this.state.entities.values())
      if (wanted.includes(entity.kind)) found.push(this.sheetOf(entity));
    return found as Sheet<K>[];
  }

  find<K extends Kind>(kind: K, name: string | undefined): Sheet<K> | undefined {
    return this.asKind(kind, this.lookUp(name));
  }

  withId(id: number): OpenSheet | undefined {
    const entity = this.state.entities.get(id);
    return entity && this.sheetOf(entity);
  }

  lookUp(name: unknown): OpenSheet | undefined {
    if (typeof name !== "string") return undefined;
    const exact = entityNamed(this.state, name);
    return exact ? this.sheetOf(exact) : this.withIds(this.lookup.byKey.of(entityKey(name)))[0];
  }

  /** The entity whose name or id a user gave in `field`. */
  named(given: string | number, field = "name"): OpenSheet {
    const sheet = typeof given === "number" ? this.withId(given) : this.lookUp(given);
    if (sheet) return sheet;
    if (typeof given === "number") throw new Refusal("bad-input", say.noSuchId({ id: String(given) }), { field });
    const names = [...this.state.ids.keys()];
    const likeliest = quote(nearest(String(given), names));
    const reason = (names.length > 0 ? say.unknown : say.empty)({ given: quote(given), nearest: likeliest });
    throw new Refusal("bad-input", reason, { field });
  }

  /** The entities that name this one, in any field. */
  citing({ name }: AnySheet): OpenSheet[] {
    return this.withIds(this.lookup.naming.of(name));
  }

  naming<K extends Kind>(sheet: AnySheet, kind: K, field: string): Sheet<K>[] {
    return this.citing(sheet).flatMap((other) => (other[field] === sheet.name && this.asKind(kind, other)) || []);
  }

  /** What a sheet names in the field declared for a relation. */
  related(sheet: AnySheet, relation: Relation): OpenSheet | undefined {
    const link = this.kit.link(sheet.kind, relation);
    const other = link && this.lookUp((sheet as OpenSheet)[link.field]);
    return other && link?.kinds.includes(other.kind) ? other : undefined;
  }

  /** The entities that name this one for a relation. */
  relatedTo(sheet: AnySheet, relation: Relation): OpenSheet[] {
    return this.citing(sheet).filter((other) => this.related(other, relation)?.id === sheet.id);
  }

  /** A file of format 1 may have someone inside one thing and steering others: they are in the first. */
  carrierOf(sheet: AnySheet): OpenSheet | undefined {
    if (!this.kit.link(sheet.kind, "carrier")) return undefined;
    return this.related(this.withId(sheet.id) ?? sheet, "carrier") ?? this.relatedTo(sheet, "pilot")[0];
  }

  occupantsOf(carrier: AnySheet): OpenSheet[] {
    const pilot = this.related(this.withId(carrier.id) ?? carrier, "pilot");
    return [...new Set([...this.relatedTo(carrier, "carrier"), ...(pilot ? [pilot] : [])])]
      .filter((sheet) => this.carrierOf(sheet)?.id === carrier.id)
      .sort((first, second) => first.id - second.id);
  }

  pilotOf(carrier: AnySheet): OpenSheet | undefined {
    const [link, named] = [this.kit.link(carrier.kind, "pilot"), this.related(carrier, "pilot")];
    if (!link) return undefined;
    if (named && this.carrierOf(named)?.id === carrier.id) return named;
    const able = this.occupantsOf(carrier).filter(({ kind }) => link.kinds.includes(kind));
    // A stowaway doesn't count, or players would know of one.
    const [first, second] = able.some(({ hidden }) => !hidden) ? able.filter(({ hidden }) => !hidden) : able;
    return second ? undefined : first;
  }

  carrier<K extends Kind>(sheet: AnySheet | undefined, kind: K): Sheet<K> | undefined {
    return this.asKind(kind, sheet && this.carrierOf(sheet));
  }

  occupants<K extends Kind>(carrier: AnySheet, kind: K): Sheet<K>[] {
    return this.occupantsOf(carrier).flatMap((sheet) => this.asKind(kind, sheet) ?? []);
  }

  pilot<K extends Kind>(carrier: AnySheet | undefined, kind: K): Sheet<K> | undefined {
    return this.asKind(kind, carrier && this.pilotOf(carrier));
  }

  sheetOf(entity: Entity): OpenSheet {
    const known = sheets.get(entity);
    if (known) return known;
    const sheet = sheetFrom(this.kit.kind(entity.kind).fields, entity.fields, entity);
    sheets.set(entity, sheet);
    return sheet;
  }

  /** Every sheet that a game asks for, other than by `all`, comes through here. */
  protected asKind<K extends Kind>(kind: K, sheet: OpenSheet | undefined): Sheet<K> | undefined {
    return sheet?.kind === kind.id ? (sheet as Sheet<K>) : undefined;
  }

  protected withIds(ids: readonly number[]): OpenSheet[] {
    return ids.flatMap((id) => this.withId(id) ?? []);
  }
}
