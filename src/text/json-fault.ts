const STRING = /"[ !#-[\]-\uffff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-[\]-\uffff]*)*"/;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/;
const TOKEN = new RegExp(`[ \\t\\r\\n]*(${STRING.source}|${NUMBER.source}|true|false|null|[[\\]{},:])?`, "y");

/** Where a text stops being JSON: its length, if it only ends too soon. Engines say so each in their way, or not at all. */
export function faultInJson(text: string): number {
  const closers: string[] = [];
  // The signs that may come next: `k` is a key, and `v` any value.
  let allowed = "v";
  for (let place = 0; ; ) {
    TOKEN.lastIndex = place;
    const [whole = "", token = ""] = TOKEN.exec(text) ?? [];
    place += whole.length;
    const sign = token.startsWith('"') && allowed.includes("k") ? "k" : /^[\]},:]/.test(token) ? token : "v";
    if (token === "" || !allowed.includes(sign)) return place - token.length;
    if (token === "[" || token === "{") {
      closers.push(token === "[" ? "]" : "}");
      allowed = token === "[" ? "v]" : "k}";
    } else if (sign === "k") allowed = ":";
    else if (sign === ":") allowed = "v";
    else if (sign === ",") allowed = closers.at(-1) === "]" ? "v" : "k";
    else {
      if (sign !== "v") closers.pop();
      allowed = closers.length > 0 ? `,${closers.at(-1)}` : "";
    }
  }
}

/** From 1. */
export const lineAt = (text: string, place: number): number => text.slice(0, place).split(/\r\n?|\n/).length;

export const lineOfJsonFault = (text: string): number => lineAt(text, faultInJson(text));
