// A tap often changes the page, and the second tap of a double one would then press whatever has slid under the
// finger. For as long as that can happen, the spot is covered. A control that stays as it was can be tapped at any pace.

const CONTROL = "button, a[href], summary, label, [role=button], [role=tab], [role=option], [role=menuitem]";

/** In milliseconds: the longest gap within a double tap, and the least that it takes to notice a change. */
const DOUBLE_TAP = 500;
const NOTICE = 200;

/** How far the second tap may be from the first, in pixels. */
const SLIP = { mouse: 6, finger: 24 };

/** A token's label tells of its state, and not of what a tap does. */
const meaningOf = (control: Element) =>
  control instanceof SVGElement ? "" : (control.getAttribute("aria-label") ?? control.textContent);

function cover({ clientX, clientY, pointerType }: PointerEvent, time: number): void {
  const slip = pointerType === "mouse" ? SLIP.mouse : SLIP.finger;
  const lid = document.createElement("div");
  lid.className = "tap-lid";
  // Or an open dialog would make it inert, and take a tap on it for one outside.
  lid.dataset.reactAriaTopLayer = "true";
  Object.assign(lid.style, { left: `${clientX - slip}px`, top: `${clientY - slip}px`, padding: `${slip}px` });
  let timer = setTimeout(() => lid.remove(), time);
  lid.addEventListener("pointerdown", (event) => {
    // The focus stays where it is, and the lid until this tap has ended.
    event.preventDefault();
    clearTimeout(timer);
    timer = setTimeout(() => lid.remove(), DOUBLE_TAP);
  });
  document.body.append(lid);
}

/** Gives the way to stop watching. */
function watch(tap: PointerEvent, control: Element): () => void {
  const [meaning, until] = [meaningOf(control), performance.now() + DOUBLE_TAP];
  const observer = new MutationObserver(check);
  // A slow page may take the whole gap to answer the first tap.
  const timer = setTimeout(stop, 2 * DOUBLE_TAP);
  function stop(): void {
    observer.disconnect();
    removeEventListener("scroll", check, true);
    clearTimeout(timer);
  }
  function check(): void {
    const found = document.elementFromPoint(tap.clientX, tap.clientY)?.closest(CONTROL);
    if (found === control && meaningOf(control) === meaning) return;
    stop();
    cover(tap, Math.max(NOTICE, until - performance.now()));
  }
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("scroll", check, true);
  return stop;
}

/** No control moves under a pointer into doing something else. */
export function steadyControls(): void {
  let stop: (() => void) | undefined;
  function onTap(tap: PointerEvent): void {
    const control = tap.target instanceof Element && tap.target.closest(CONTROL);
    stop?.();
    stop = control ? watch(tap, control) : undefined;
  }
  addEventListener("pointerup", onTap, true);
}
