// Loaded ahead of the command, this refuses every rename a few times, as Windows does while a file is being scanned.
const fs = require("node:fs");

const [code, times] = process.env.HELD.split(" ");
let refused = 0;

function refuse() {
  refused = refused < Number(times) ? refused + 1 : 0;
  if (refused > 0) throw Object.assign(new Error(code), { code, syscall: "rename" });
}

const [{ renameSync }, { rename }] = [fs, fs.promises];
fs.renameSync = (from, to) => refuse() ?? renameSync(from, to);
fs.promises.rename = async (from, to) => refuse() ?? rename(from, to);
