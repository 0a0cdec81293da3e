import { distanceBetween, type Point } from "../../engine/geometry.ts";
import { type Call, sameParts } from "../../engine/play/stage.ts";
import { nearestPoint, piecesIn } from "../../ground/lines.ts";
import { verbatim } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import { unlessRefused } from "../../text/refusal.ts";
import type { Action } from "../actions/action.ts";
import type { GameKit } from "../game-kit.ts";
import type { KnownWall } from "../ground/views.ts";
import { callOfDrive, chaseMoves, MOVE_NAMES, steeringName, vehicleOf } from "../roads/moves.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import type { KnownEntity, KnownTask, PlayerView } from "../viewers/view.ts";
import { callsFor } from "../views/preview.ts";
import { usualAttack } from "../views/usual-attack.ts";
import { Hand } from "./hand.ts";
import { sceneKnown } from "./known-scene.ts";
import { libertyOf } from "./liberties.ts";
import { choosing, type Deed, type Known } from "./offers.ts";
import { permit } from "./permit.ts";

const USUAL_TURN = 30;

const way = phrase("{title} · {text}", "{title} · {text}");

export type DueDeed = Deed & Pick<KnownTask, "optional" | "choice"> & { readonly dismissal: Action | undefined };

/** What one player can do, worked out from their view and nothing else. */
export class Prospect implements Known {
  readonly view: PlayerView;
  readonly scene: Scene;
  readonly player: string;
  readonly #hand: Hand;

  constructor(kit: GameKit, view: PlayerView, player: string) {
    [this.view, this.player] = [view, player];
    this.scene = sceneKnown(kit, view, { player });
    this.#hand = new Hand(this.scene, player);
  }

  get own(): KnownEntity[] {
    return this.view.entities.filter(({ own }) => own);
  }

  /** Those that they act through. A vehicle's rules are offered to its driver, so it is left out when they have both. */
  get actors(): KnownEntity[] {
    const { stage } = this.#hand;
    const isDriven = ({ name }: KnownEntity) => {
      const pilot = stage.pilotOf(stage.named(name));
      return pilot !== undefined && this.#hand.controls(pilot) && stage.carrierOf(pilot)?.name === name;
    };
    return this.own.filter((entity) => entity.token && !isDriven(entity));
  }

  /** Those of theirs whose turn it is. */
  get acting(): string[] {
    const isOwn = (name: string) => this.own.some((entity) => entity.name === name);
    return this.view.order.flatMap(({ name, state }) => (state === "now" && isOwn(name) ? name : []));
  }

  get due(): DueDeed[] {
    return this.view.due.map(({ rule, actor, target, input, text, optional, choice, objection }, index) => {
      const [call, which] = [{ rule, actor, target }, index + 1];
      const dismissal = optional && choice === undefined ? ({ type: "dismiss", which } as const) : undefined;
      return {
        title: verbatim(text),
        call: { ...call, input },
        action: { type: "follow", which, ...call },
        optional,
        choice,
        dismissal,
        objection,
      };
    });
  }

  /** Against a target, the usual attack comes first. `spot` is where a wall is struck. */
  deeds(actor: string, target?: string, spot?: Point): Deed[] {
    const usual = target === undefined ? undefined : unlessRefused(() => usualAttack(this.scene, actor, target));
    const calls = callsFor(this.scene, actor, target).filter(({ rule }) => rule !== usual?.rule);
    return this.#permitted([...(usual ? [usual] : []), ...calls.filter((call) => !this.#isWork(call))])
      .filter(({ call }) => target !== undefined || this.#binding(call).thrown === undefined)
      .filter(({ call }) => !this.view.due.some((task) => sameParts(task, call)))
      .map((deed) => (spot && this.#takesSpot(deed.call) ? choosing(deed, { ...spot }) : deed))
      .flatMap((deed) => this.#waysOf(deed));
  }

  /** What an actor can throw, or fire, at a place. */
  deedsAt(actor: string, spot: Point): Deed[] {
    const thrown = this.scene.kit.play.bindings.filter((binding) => binding.thrown !== undefined);
    const calls = [...thrown.map(({ rule }) => ({ rule: rule.id, actor })), ...callsFor(this.scene, actor)];
    const aimed = new Map(calls.filter((call) => this.#takesSpot(call)).map((call) => [call.rule, call]));
    return this.#permitted([...aimed.values()]).map((deed) => choosing(deed, { ...spot }));
  }

  /** What takes time or money: with one of their plans, formulas or doses, or else with none. */
  work(actor: string, record?: string): Deed[] {
    const calls = callsFor(this.scene, actor, record);
    return this.#permitted(record === undefined ? calls.filter((call) => this.#isWork(call)) : calls);
  }

  /** The vehicle that an actor is, or drives. */
  vehicleOf(actor: string): OpenSheet | undefined {
    const { stage } = this.#hand;
    const vehicle = vehicleOf(stage, stage.named(actor));
    return vehicle && this.#hand.controls(vehicle) ? vehicle : undefined;
  }

  /** The moves of a chase and, off the road, a turn to each side. */
  moves(actor: string): Deed[] {
    const [{ stage }, vehicle] = [this.#hand, this.vehicleOf(actor)];
    if (!vehicle) return [];
    const { steer } = stage.kit.play;
    const turns = steer && vehicle.road === undefined ? [-USUAL_TURN, USUAL_TURN] : [];
    const named = [
      ...chaseMoves(stage, vehicle).map(({ move }) => ({ move, title: MOVE_NAMES[move] })),
      ...turns.map((turn) => ({ move: render(steeringName(turn), "en"), title: steeringName(turn) })),
    ];
    return named.flatMap(({ move, title }) => {
      const action = { type: "drive", name: vehicle.name, move } as const;
      return unlessRefused(() => permit(this.#hand, action)) ? { title, action, call: callOfDrive(stage, action) } : [];
    });
  }

  /** The moves, then what takes no target. A move and the rule that has its name are one line, with the rule's choices. */
  atEase(actor: string): Deed[] {
    const [moves, deeds] = [this.moves(actor), this.deeds(actor)];
    const areOne = (first: Deed) => (second: Deed) => render(first.title, "en") === render(second.title, "en");
    return [
      ...moves.map((move) => (deeds.some(areOne(move)) ? this.#deedOf(move.call) : move)),
      ...deeds.filter((deed) => !moves.some(areOne(deed))),
    ];
  }

  /** Dice that belong to no game. */
  freeRoll(rule: string): Deed {
    return this.#deedOf({ rule });
  }

  canWalk(name: string): boolean {
    const { stage } = this.#hand;
    const sheet = stage.lookUp(name);
    return sheet !== undefined && this.#hand.controls(sheet) && this.#hand.canWalk(sheet);
  }

  /** The doors and windows within their reach. */
  get doors(): KnownWall[] {
    return this.view.walls.filter(
      ({ name, fixture, lines }) => fixture !== "wall" && lines.length > 0 && this.#hand.reaches(name),
    );
  }

  wallNear(place: Point, reach: number): { name: string; at: Point } | undefined {
    const found = this.view.walls.flatMap(({ name, lines }) => {
      const at = nearestPoint(lines.flatMap(piecesIn), place);
      return at ? { name, at, gap: distanceBetween(at, place) } : [];
    });
    return found.filter(({ gap }) => gap <= reach).sort((first, second) => first.gap - second.gap)[0];
  }

  #binding({ rule }: Call) {
    return this.scene.kit.binding(this.scene.kit.rule(rule));
  }

  #takesSpot(call: Call): boolean {
    return ["x", "y"].every((name) => name in (this.#binding(call).options ?? {}));
  }

  #isWork(call: Call): boolean {
    return libertyOf(this.scene.kit, this.#binding(call)).isWork === true;
  }

  /** One for each of the actor's weapons, say, when it has several. */
  #waysOf(deed: Deed): Deed[] {
    const { stage } = this.#hand;
    const actor = stage.lookUp(deed.call.actor);
    const picks = (actor && libertyOf(stage.kit, this.#binding(deed.call)).picks?.(actor, stage)) ?? [];
    if (picks.length < 2) return [deed];
    return picks.map(({ text, input }) => ({ ...choosing(deed, input), title: way({ title: deed.title, text }) }));
  }

  #deedOf(call: Call): Deed {
    return { title: this.#binding(call).rule.title, call, action: { type: "do", ...call } };
  }

  #permitted(calls: readonly Call[]): Deed[] {
    const deeds = calls.map((call) => this.#deedOf(call));
    return deeds.filter(({ action }) => unlessRefused(() => permit(this.#hand, action)));
  }
}
