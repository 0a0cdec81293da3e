declare module "virtual:contents" {
  export const CONTENTS: readonly import("./contents.ts").ListedGame[];
  export const EXAMPLES: readonly import("./contents.ts").ListedExample[];
}
