// SQLite drops a write-ahead log from its first bad frame on, without a word. That is right for
// a write that a crash cut short, and for anything else it silently loses scores.
// The layout is in https://www.sqlite.org/fileformat.html#the_write_ahead_log.

const headerBytes = 32;
const frameHeaderBytes = 24;
const littleEndianMagic = 0x377f0682;

type Checksum = readonly [number, number];

function addTo([first, second]: Checksum, bytes: Buffer, littleEndian: boolean): Checksum {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at += 8) {
    first = (first + words.getUint32(at, littleEndian) + second) >>> 0;
    second = (second + words.getUint32(at + 4, littleEndian) + first) >>> 0;
  }
  return [first, second];
}

function isAt(bytes: Buffer, at: number, [first, second]: Checksum): boolean {
  return bytes.readUInt32BE(at) === first && bytes.readUInt32BE(at + 4) === second;
}

/** Whether the log has lost more than its last write. */
export function isRuined(log: Buffer): boolean {
  if (log.length <= headerBytes) return false;
  const littleEndian = log.readUInt32BE(0) === littleEndianMagic;
  let checksum = addTo([0, 0], log.subarray(0, 24), littleEndian);
  if ((log.readUInt32BE(0) & ~1) !== littleEndianMagic || !isAt(log, 24, checksum)) return true;

  const frameBytes = frameHeaderBytes + log.readUInt32BE(8);
  const salt = log.subarray(16, 24);
  let isBroken = false;
  let lostCommits = 0;
  for (let at = headerBytes; at + frameBytes <= log.length; at += frameBytes) {
    const frame = log.subarray(at, at + frameBytes);
    // Frames with another salt are left over from before the last checkpoint.
    const isCurrent = frame.subarray(8, 16).equals(salt);
    checksum = addTo(
      addTo(checksum, frame.subarray(0, 8), littleEndian),
      frame.subarray(frameHeaderBytes),
      littleEndian,
    );
    isBroken ||= !isCurrent || !isAt(frame, 16, checksum);
    if (isBroken && isCurrent && frame.readUInt32BE(4) !== 0) lostCommits++;
  }
  return lostCommits > 1;
}
