// Loaded ahead of the command, this stops a write halfway, until a line comes on standard input.
const { once } = require("node:events");
const files = require("node:fs/promises");

const { open } = files;

files.open = async (...args) => {
  const handle = await open(...args);
  const writeFile = handle.writeFile.bind(handle);
  handle.writeFile = async (text) => {
    await writeFile(text.slice(0, 100));
    process.stderr.write("stalled\n");
    await once(process.stdin, "data");
    await writeFile(text.slice(100));
  };
  return handle;
};
