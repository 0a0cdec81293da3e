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
    for (const item of value) hash = mix(hash + 1, hashOf(item));
  } else if (value) {
    for (const name in value as Data) hash = mix(hash + 1, hashOf((value as Data)[name]));
  }
  return hash;
}

export function sameData(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) return false;
  if (Array.isArray(first) || Array.isArray(second)) {
    if (!Array.isArray(first) || !Array.isArray(second) || first.length !== second.length) return false;
    return first.every((item, index) => sameData(item, second[index]));
  }
  let extraNames = 0;
  for (const name in first) {
    if (!sameData((first as Data)[name], (second as Data)[name])) return false;
    extraNames++;
  }
  for (const _ in second) extraNames--;
  return extraNames === 0;
}
