// A picture that is cut short still states its size, so its structure is walked to the end. Its pixels are not decoded.

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const nameAt = (bytes: Uint8Array, place: number) => String.fromCharCode(...bytes.subarray(place, place + 4));

function checksum(bytes: Uint8Array, table: Uint32Array): number {
  let sum = -1;
  for (let place = 0; place < bytes.length; place++)
    sum = (table[(sum ^ (bytes[place] as number)) & 0xff] as number) ^ (sum >>> 8);
  return ~sum >>> 0;
}

const checksumTable = () =>
  Uint32Array.from({ length: 256 }, (_, byte) => {
    let sum = byte;
    for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? 0xedb88320 ^ (sum >>> 1) : sum >>> 1;
    return sum;
  });

/** Each chunk is its length, its name, its data and the CRC-32 of those two. */
function png(bytes: Uint8Array): boolean {
  const [view, table] = [viewOf(bytes), checksumTable()];
  let hasPixels = false;
  for (let start = 8; start + 12 <= bytes.length; ) {
    const [name, end] = [nameAt(bytes, start + 4), start + 8 + view.getUint32(start)];
    if (end + 4 > bytes.length || checksum(bytes.subarray(start + 4, end), table) !== view.getUint32(end)) return false;
    if (name === "IEND") return hasPixels;
    hasPixels ||= name === "IDAT";
    start = end + 4;
  }
  return false;
}

const [MARKER, START_OF_SCAN, END_OF_IMAGE] = [0xff, 0xda, 0xd9];

/** The segments before the scan are skipped by their lengths, since a thumbnail in one has an end of its own. */
function jpeg(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  let place = 2;
  while (place + 4 <= bytes.length && bytes[place + 1] !== START_OF_SCAN)
    place += bytes[place] === MARKER && bytes[place + 1] !== MARKER ? 2 + view.getUint16(place + 2) : 1;
  for (place = bytes.indexOf(MARKER, place); place >= 0; place = bytes.indexOf(MARKER, place + 1))
    if (bytes[place + 1] === END_OF_IMAGE) return true;
  return false;
}

/** Each chunk is its name, its length and its data, padded to an even length. */
function webp(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  const end = 8 + view.getUint32(4, true);
  let [start, hasPixels] = [12, false];
  while (end <= bytes.length && start + 8 <= end) {
    const length = view.getUint32(start + 4, true);
    if (start + 8 + length > end) return false;
    hasPixels ||= ["VP8 ", "VP8L", "ANMF"].includes(nameAt(bytes, start));
    start += 8 + length + (length % 2);
  }
  return hasPixels;
}

export const IS_WHOLE = { png, jpeg, webp };
