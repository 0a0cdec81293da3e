import { crc32, deflateSync } from "node:zlib";

function chunk(name: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A black PNG, or one of the bytes that `fill` gives. With `stated`, its header claims another size. */
export function png(
  width: number,
  height: number,
  stated = [width, height],
  fill = (size) => Buffer.alloc(size),
): Buffer {
  // Each row begins with the number of its filter.
  const rows = fill((width + 1) * height).map((byte, place) => (place % (width + 1) === 0 ? 0 : byte));
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  for (const [index, size] of stated.entries()) header.writeUInt32BE(size, 4 * index);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Points from "0 0; 4 0". */
export const line = (typed: string) =>
  typed.split(";").map((point) => {
    const [x, y] = point.trim().split(" ").map(Number);
    return { x, y };
  });

/** Part of a larger map, 8 squares by 4: a wall across it with a closed door, and a pillar. */
export const cellar = (changes = {}) =>
  Buffer.from(
    JSON.stringify({
      format: 0.3,
      resolution: { map_origin: { x: 2, y: 10 }, map_size: { x: 8, y: 4 }, pixels_per_grid: 2 },
      line_of_sight: [line("6 10; 6 11; 6 11"), line("6 12; 6 14"), line("3 3; 3 3")],
      objects_line_of_sight: [line("8 13; 9 13; 9 14; 8 13")],
      portals: [{ bounds: line("6 11; 6 12"), closed: true }],
      image: png(16, 8).toString("base64"),
      ...changes,
    }),
  );
