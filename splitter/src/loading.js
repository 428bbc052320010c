/**
 * Reads a response, and fetches it anew if that fails: a reload would keep a damaged answer in the browser's cache.
 * @template T
 * @param {Response} response
 * @param {(bytes: ArrayBuffer) => Promise<T>} read
 * @returns {Promise<T>}
 */
function readOrFetchAnew(response, read) {
  const anew = () => fetch(response.url, { cache: "reload" }).then((answer) => answer.arrayBuffer());
  return response.arrayBuffer().then(read).catch(() => anew().then(read));
}

/**
 * Instantiates a module without streaming, which fails on a host that does not know the media type.
 * @param {Response} response
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.WebAssemblyInstantiatedSource>}
 */
export function instantiateWhole(response, imports) {
  return readOrFetchAnew(response, (bytes) => WebAssembly.instantiate(bytes, imports));
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let bundle;

/**
 * Gives a small module as if it had been fetched. They all come with one request, which is repeated after a failure.
 * @param {string} name
 * @returns {Promise<Response>}
 */
export async function fromBundle(name) {
  bundle ??= fetch(new URL("./chunk_small.wasm", import.meta.url))
    .then((response) => readOrFetchAnew(response, WebAssembly.compile))
    .catch((error) => {
      bundle = undefined;
      throw error;
    });
  return new Response(WebAssembly.Module.customSections(await bundle, name)[0]);
}
