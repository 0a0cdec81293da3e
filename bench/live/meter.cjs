// Loaded into a server, to tell the benchmark what it has used. Its threads, which write to disk, count too.
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpu: (user + system) / 1000, megabytes: process.resourceUsage().maxRSS / 1024 });
});
