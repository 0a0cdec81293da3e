declare module "virtual:contents" {
  export const CONTENTS: readonly import("./contents.ts").ListedGame[];
}
