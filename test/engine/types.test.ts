import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, it } from "vitest";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

it.each([
  ["narrow the input and the outcome of `run` by its rule", "narrowing.ts"],
  ["refuse a binding that names a field wrongly", "binding-names.ts"],
])("the types %s", (_, file) => {
  const { config } = ts.readConfigFile(path("../../tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, path("../.."));
  const program = ts.createProgram([path(file)], { ...options, rootDir: undefined, noEmit: true });
  const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(path(file)));
  expect(faults.map((fault) => ts.formatDiagnostic(fault, ts.createCompilerHost(options)))).toEqual([]);
});
