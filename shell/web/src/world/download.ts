/** Before each further try. */
export const pausesMs = [400, 1500];
/** A connection that has said nothing for this long will not go on. */
const silenceMs = 20_000;

async function fetchOnce(address: string, cache: RequestCache): Promise<Blob> {
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(), silenceMs);
  let timer = watch();
  try {
    const response = await fetch(address, { signal: abort.signal, cache });
    if (!response.ok || !response.body) {
      throw new Error(`${address}: HTTP ${response.status}`);
    }
    const reader = response.body.getReader();
    const chunks: BlobPart[] = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      clearTimeout(timer);
      timer = watch();
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/** Fetches a file and decodes it. If either fails, it tries twice more, past any cache. */
export async function download<Result>(
  address: string,
  decode: (bytes: Blob) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; ; ++attempt) {
    try {
      return await decode(await fetchOnce(address, attempt > 0 ? "reload" : "default"));
    } catch (error) {
      if (attempt === pausesMs.length) {
        throw error;
      }
      await new Promise((resume) => setTimeout(resume, pausesMs[attempt]));
    }
  }
}
