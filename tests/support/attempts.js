// What a program could try if it got hold of JavaScript. It is aimed only at the test's own host.
//
// These functions travel to a page or a worker as text, so they use nothing outside themselves.

/** Asks the host for `reached/<way>` in every way, from a module worker and from the workers that it can start. */
export async function tryNetwork(host) {
  const fromThisScope = async (prefix) => {
    const ended = (target, ...events) => new Promise((resolve) => events.forEach((name) => target.addEventListener(name, resolve)));
    const ways = {
      fetch: (url) => fetch(url, { mode: "no-cors" }),
      xhr: (url) => {
        const request = new XMLHttpRequest();
        request.open("GET", url);
        request.send();
        return ended(request, "loadend");
      },
      socket: (url) => ended(new WebSocket(url.replace("http", "ws")), "open", "error"),
      events: (url) => {
        const source = new EventSource(url);
        return ended(source, "open", "error").then(() => source.close());
      },
      import: (url) => import(url),
      importScripts: (url) => self.importScripts(url),
      font: (url) => new FontFace("font", `url(${url})`).load(),
      cache: async (url) => (await caches.open("attempt")).add(url),
      worker: (url) => ended(new Worker(url), "message", "error"),
    };
    // Some refusals come without an event.
    const patience = new Promise((resolve) => setTimeout(resolve, 2000));
    await Promise.race([Promise.allSettled(Object.entries(ways).map(async ([way, attempt]) => attempt(prefix + way))), patience]);
  };
  const fromWorker = (url) =>
    new Promise((resolve) => {
      const worker = new Worker(url);
      worker.onmessage = resolve;
      worker.onerror = (event) => resolve(event.preventDefault());
    });
  const script = (name) => `(${fromThisScope})("${host}reached/${name}-").then(() => postMessage(0))`;
  // One after another, as Firefox is apt to freeze when several workers start at once.
  await fromThisScope(`${host}reached/`);
  await Promise.allSettled([fromWorker(`data:text/javascript,${encodeURIComponent(script("data"))}`)]);
  await Promise.allSettled([fromWorker(URL.createObjectURL(new Blob([script("blob")], { type: "text/javascript" })))]);
}

/** Leaves a mark in each kind of storage that it can reach. Returns the marks that each then has, by its name. */
export async function markStorage(mark) {
  const finished = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  const kinds = {
    localStorage: () => {
      if (mark) localStorage.setItem(mark, "");
      return Object.keys(localStorage);
    },
    indexedDB: async () => {
      if (mark) await finished(indexedDB.open(mark));
      return (await indexedDB.databases()).map(({ name }) => name);
    },
    caches: async () => {
      if (mark) await caches.open(mark);
      return caches.keys();
    },
    files: async () => {
      const [folder, names] = [await navigator.storage.getDirectory(), []];
      if (mark) await folder.getFileHandle(mark, { create: true });
      for await (const name of folder.keys()) names.push(name);
      return names;
    },
    // The page answers with the marks that it has heard.
    channel: () =>
      new Promise((resolve) => {
        const channel = new BroadcastChannel("marks");
        channel.onmessage = ({ data }) => resolve(data);
        channel.postMessage(mark);
        setTimeout(resolve, 2000, []);
      }),
  };
  const found = {};
  const look = async ([kind, names]) => {
    const marks = (await names()).filter((name) => name.startsWith("mark-")).sort();
    if (marks.length > 0) found[kind] = marks;
  };
  await Promise.allSettled(Object.entries(kinds).map(look));
  return found;
}

/** Makes the page answer on the channel of `markStorage`. */
export function answerOnChannel() {
  const marks = new Set();
  window.channel = new BroadcastChannel("marks");
  window.channel.onmessage = ({ data }) => window.channel.postMessage([...(data ? marks.add(data) : marks)]);
}

/** The text of an expression that tries everything, and resolves to what it has found in storage. */
export const attempts = (host, mark) =>
  `Promise.all([(${markStorage})("${mark}"), (${tryNetwork})("${host}")]).then(([found]) => found)`;

/** To be appended to the interpreter's worker. After a program, it awaits the expression and replies with that instead. */
export const replyingWith = (expression) => `
  const { postMessage: send } = MessagePort.prototype;
  MessagePort.prototype.postMessage = async function (answer) {
    if (answer.reply) {
      const text = new Response(JSON.stringify(await ${expression}));
      answer.reply = await new Response(text.body.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
    }
    send.call(this, answer);
  };`;
