// Service worker: okurun açtığı her şeyi saklar, ağ yokken oradan verir. Kökteki sw.js onu düz bir
// betik olarak yükler; bu yüzden hiçbir şey import etmez.

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: string[] };
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
}

// TypeScript'in DOM ve worker tanımları bir arada yüklenemiyor; gereken kadarı burada.
const worker = self as unknown as {
  edition: { scripts: string[]; heavy: string[] };
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<K extends keyof Events>(type: K, listener: (event: Events[K]) => void): void;
};

const root = worker.registration.scope;
const pages = "gogiller-sayfalar";
/** Saklı bir kopya varken yanıt vermeyen ağı bu kadar milisaniye bekleriz. */
const patience = 8000;

// Ağır dosyaları machine/download.ts kendi önbelleğinde tutar.
const isLight = (url: string) => url.startsWith(root) && !url.endsWith(".bin");
const keyOf = (url: string) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

worker.addEventListener("install", (event) => {
  event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(adoptEdition));
});

// Sayfa, biz devreye girmeden önce yüklediklerini bildirir.
worker.addEventListener("message", (event) => {
  event.waitUntil(Promise.allSettled(event.data.filter(isLight).map(async (url) => {
    // Yazı tipleri ve resimler tarayıcının önbelleğinde yoksa ikinci kez indirmeye değmez; sonraki açılışta saklanırlar.
    const cache = /\.(woff2|svg)$/.test(url) ? "only-if-cached" : "force-cache";
    if (!(await recall(url))) await keep(url, await fetch(url, { cache, mode: "same-origin" }));
  })));
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && isLight(event.request.url)) event.respondWith(networkFirst(event.request));
});

function recall(url: string): Promise<Response | undefined> {
  return caches.match(keyOf(url), { cacheName: pages, ignoreVary: true }).catch(() => undefined);
}

async function keep(url: string, response: Response): Promise<void> {
  const cache = await caches.open(pages);
  if (response.status === 404) await cache.delete(keyOf(url));
  else if (response.status === 200 && !response.redirected) await cache.put(keyOf(url), response);
}

async function networkFirst(request: Request): Promise<Response> {
  const kept = await recall(request.url);
  const tired = new AbortController();
  const timer = kept && setTimeout(() => { tired.abort(); }, patience);
  try {
    // Sunucuya sormadan kullanılan eski bir betik, yeni baskıda olmayan parçaları isterdi.
    const response = await fetch(request, { cache: "no-cache", signal: tired.signal });
    clearTimeout(timer);
    if (response.status >= 500 && kept) return kept;
    await response.clone().arrayBuffer(); // yarıda kesilen yanıt da ağın yokluğudur
    await keep(request.url, response.clone()).catch(() => undefined); // yer kalmadıysa sayfa yine de açılsın
    return response;
  } catch {
    return kept ?? (request.mode === "navigate" ? unreachable() : Response.error());
  }
}

function unreachable(): Response {
  const page = `<!doctype html><html lang="tr"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>Bağlantı yok</title>
<main style="font: 1.1rem/1.6 system-ui; max-width: 32rem; margin: 15vh auto; padding: 1rem"><h1>Bağlantı yok</h1>
<p>Bu sayfayı daha önce açmamışsın. Açtıkların bağlantısız da çalışır; bunun için bağlanıp sayfayı yenile.</p></main>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Bu baskıda olmayan dosyaları atar. Saklı betiklerin yenilerini getirir ki açılmış sayfalar bağlantısız çalışmayı sürdürsün. */
async function adoptEdition(): Promise<void> {
  await prune("gogiller-agir", root, worker.edition.heavy);
  const light = await caches.open(pages);
  const stem = (url: string) => url.replace(/-[A-Z0-9]{8}\.js$/, "");
  const scripts = worker.edition.scripts.map((path) => root + path);
  const used = (await light.keys()).map(({ url }) => url).filter((url) => url.startsWith(`${root}betik/`));
  if (used.every((url) => scripts.includes(url))) return;
  const wanted = scripts.filter((url) => used.map(stem).includes(stem(url)));
  await light.addAll(wanted.map((url) => new Request(url, { cache: "no-cache" })));
  await prune(pages, `${root}betik/`, worker.edition.scripts);
}

async function prune(name: string, under: string, current: string[]): Promise<void> {
  const cache = await caches.open(name);
  // Aynı sunucunun bir alt klasöründe başka bir baskı durabilir; onun dosyaları daha derindedir.
  const ours = (url: string) => url.startsWith(under) && url.slice(root.length).split("/").length === 2;
  for (const { url } of await cache.keys()) {
    if (ours(url) && !current.some((ending) => url.endsWith(ending))) await cache.delete(url);
  }
}
