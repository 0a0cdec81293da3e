// Loaded ahead of the command, this stops a write halfway, until a line comes on standard input.
const { once } = require("node:events");
const files = require("node:fs/promises");

const { writeFile } = files;

files.writeFile = async (handle, pieces) => {
  const text = [...pieces].join("");
  await writeFile(handle, text.slice(0, 100));
  process.stderr.write("stalled\n");
  await once(process.stdin, "data");
  await writeFile(handle, text.slice(100));
};
