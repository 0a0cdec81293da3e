import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, it } from "vitest";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

it("narrows the input and the outcome of `run` by its rule", () => {
  const { config } = ts.readConfigFile(path("../../tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, path("../.."));
  const program = ts.createProgram([path("narrowing.ts")], { ...options, rootDir: undefined, noEmit: true });
  const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(path("narrowing.ts")));
  expect(faults.map((fault) => ts.formatDiagnostic(fault, ts.createCompilerHost(options)))).toEqual([]);
});
