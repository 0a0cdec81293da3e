import { type Action, type Command, findScene, inScene, type MasterView, masterView } from "../../../scenes.ts";
import type { Seat } from "../table/seat.ts";

const isAction = (command: Command): command is Action => !["undo", "redo", "title"].includes(command.type);

/** The same seat, turned to a scene that need not be the current one. Should that scene go, it is on the current one. */
export function seatIn(seat: Seat, aside: number): Seat {
  const views = new WeakMap<MasterView, MasterView>();
  const isThere = ({ scene }: MasterView) => findScene(scene, aside) !== undefined;
  function get(): MasterView {
    const whole = seat.view.get();
    const view = views.get(whole) ?? (isThere(whole) ? masterView(inScene(whole.scene, aside)) : whole);
    views.set(whole, view);
    return view;
  }
  const addressed = (command: Command): Command =>
    isAction(command) && isThere(seat.view.get()) ? { scene: aside, ...command } : command;
  return {
    id: seat.id,
    path: seat.path,
    pictures: seat.pictures,
    aside,
    view: { get, subscribe: seat.view.subscribe },
    dispatch: (command) => seat.dispatch(addressed(command)),
  };
}
