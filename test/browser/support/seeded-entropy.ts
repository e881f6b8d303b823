/**
 * Runs in the page. The browser's entropy goes into a deal, so it too must be the same in every run. The
 * count is shared by tabs and outlasts a reload, because keys and ids come from here too and must not repeat.
 */
export function seedEntropy(seed: string) {
  crypto.getRandomValues = (array) => {
    const count = Number(localStorage.draws ?? 0) + 1;
    localStorage.draws = count;
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    let hash = 0x811c9dc5;
    for (let index = 0; index < bytes.length; index++) {
      for (const letter of `${count} ${seed}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
      bytes[index] = hash >>> 24;
    }
    return array;
  };
}
