/** Keeps large tables between runs. A cache that is missing, damaged or full costs only a rebuild. */
import type { Table } from '$lib/core/solvers/tables/table';

export interface Cached {
  checksum: number;
  bytes: Uint8Array;
}

/** Files for the command, and IndexedDB for a page. A write must be all or nothing. */
export interface TableStore {
  read(id: string): Promise<Cached | undefined>;
  write(id: string, cached: Cached): Promise<void>;
}

/** Odd, so that multiplying by it loses nothing, and any one changed word changes the result. */
const MIXER = 0x9e3779b1;
const WORD_BYTES = 4;

function mixedWith(words: Int32Array, start: number): number {
  let sum = start | 0;
  for (let at = 0; at < words.length; at++) {
    sum = Math.imul(sum ^ words[at], MIXER);
    sum ^= sum >>> 15;
  }
  return sum;
}

/** It covers the id too, so that one table is never taken for another. */
function checksumOf(id: string, bytes: Uint8Array): number {
  const whole = Math.floor(bytes.length / WORD_BYTES);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, whole);
  const rest = Int32Array.from([
    ...bytes.subarray(whole * WORD_BYTES),
    ...Array.from(id, (letter) => letter.charCodeAt(0)),
  ]);
  return mixedWith(rest, mixedWith(words, bytes.length)) >>> 0;
}

export async function restore(table: Table, store: TableStore): Promise<void> {
  try {
    const cached = await store.read(table.id);
    if (cached?.bytes.length !== table.bytes) return;
    if (cached.checksum === checksumOf(table.id, cached.bytes)) table.distances = cached.bytes;
  } catch {
    // It will be built instead.
  }
}

/** Says whether the table was kept. */
export async function save(table: Table, store: TableStore): Promise<boolean> {
  try {
    const bytes = table.get();
    await store.write(table.id, { checksum: checksumOf(table.id, bytes), bytes });
    return true;
  } catch {
    return false;
  }
}
