export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** A character for each byte. For a few bytes only, such as a signature. */
export const latin1Of = (bytes: Uint8Array): string => String.fromCharCode(...bytes);
