// Equal states must merge, millions of times. Hashing and comparing them costs a fraction of writing them as JSON.

type Data = Readonly<Record<string, unknown>>;

export const mix = (hash: number, part: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) ^ part;

/** Equal for equal plain data. */
export function hashOf(value: unknown): number {
  if (typeof value === "number")
    return value === (value | 0) ? value : mix(value | 0, (value / 0.7e-3) ^ (value / 2 ** 32));
  if (typeof value === "boolean") return value ? 1 : 0;
  let hash = 17;
  if (typeof value === "string") {
    for (let place = 0; place < value.length; place++) hash = mix(hash, value.charCodeAt(place));
  } else if (Array.isArray(value)) {
    for (let place = 0; place < value.length; place++) hash = mix(hash + 1, hashOf(value[place]));
  } else if (value) {
    for (const name in value as Data) {
      const item = (value as Data)[name];
      // Most of a state is noughts and empty lists, which need no call.
      hash = !item || (item as unknown[]).length === 0 ? hash + 1 : mix(hash + 1, hashOf(item));
    }
  }
  return hash;
}

export function sameData(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) return false;
  if (Array.isArray(first) || Array.isArray(second)) {
    if (!Array.isArray(first) || !Array.isArray(second) || first.length !== second.length) return false;
    return first.length === 0 || first.every((item, index) => sameData(item, second[index]));
  }
  let extraNames = 0;
  for (const name in first) {
    const item = (first as Data)[name];
    if (item !== (second as Data)[name] && !sameData(item, (second as Data)[name])) return false;
    extraNames++;
  }
  for (const _ in second) extraNames--;
  return extraNames === 0;
}
