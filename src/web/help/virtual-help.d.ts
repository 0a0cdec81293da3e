declare module "virtual:help" {
  /** As HTML, by language and topic. */
  export const PAGES: Record<import("../../text/language.ts").Lang, Record<import("./topics.ts").Topic, string>>;
}
