// Ağır dosyaları (tools/site/pack.go) indirir, açar ve saklar. Sayfada da worker'da da çalışır.
import { siteURL } from "../site.ts";
import type { Control } from "../types.ts";

export interface Packed {
  /** Sitenin köküne göre. Ad içerikten gelir; saklanan kopya hiç eskimez. */
  path: string;
  /** İndirilen bayt. */
  size: number;
}

export const heavyCache = "gogiller-agir";

/** Bu kadar süre tek bayt gelmezse bağlantı kopmuş sayılır. */
const patience = 60_000;

/** Dosyaların açılmış içeriği, aynı sırayla. what, ilerleme çubuğunun yazısıdır. */
export async function download(files: Packed[], what: string, c: Control): Promise<Uint8Array<ArrayBuffer>[]> {
  c.signal.throwIfAborted();
  const cache = await openCache();
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const cancel = new AbortController();
  const abort = () => cancel.abort();
  let received = 0;
  let stall: ReturnType<typeof setTimeout> | undefined;
  const arrived = (bytes: number) => {
    if (cancel.signal.aborted) return;
    clearTimeout(stall);
    stall = setTimeout(abort, patience);
    c.progress(what, Math.min(1, (received += bytes) / total));
  };

  async function load(file: Packed): Promise<Uint8Array<ArrayBuffer>> {
    const url = siteURL(file.path);
    const kept = await cache?.match(url).then((response) => response?.blob()).then((blob) => blob && unpack(blob)).catch(() => undefined);
    if (kept) {
      received += file.size;
      return kept;
    }
    arrived(0);
    // Kendimiz saklıyorsak tarayıcı bir kopya daha tutmasın; bozuk bir kopya da oradan geri gelmesin.
    const blob = await fetchAll(url, { signal: cancel.signal, cache: cache ? "no-store" : "no-cache" }, arrived);
    if (blob.size !== file.size) throw new Problem("İndirilen dosya eksik ya da bozuk. Yeniden dene.");
    const bytes = await unpack(blob);
    await cache?.put(url, new Response(blob)).catch(() => undefined); // yer yoksa gelecek sefer yine indiririz
    return bytes;
  }

  c.signal.addEventListener("abort", abort);
  try {
    const contents = await Promise.all(files.map(load));
    c.signal.throwIfAborted();
    return contents;
  } catch (cause) {
    c.signal.throwIfAborted();
    throw cause instanceof Problem ? cause : new Error("İndirme yarıda kaldı. Bağlantını denetleyip yeniden dene.", { cause });
  } finally {
    abort();
    clearTimeout(stall);
    c.signal.removeEventListener("abort", abort);
  }
}

/** Nedeni belli olan bir hata; iletisi okura olduğu gibi gösterilir. */
class Problem extends Error {}

async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(heavyCache);
  } catch {
    return undefined; // https olmayan adreste ya da depolama kapalıyken
  }
}

async function fetchAll(url: URL, options: RequestInit, arrived: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(url, options);
  if (!response.ok || !response.body) {
    throw new Problem(`Sunucu dosyayı vermedi (${response.status}). Site yenilenmiş olabilir; sayfayı yenileyip yeniden dene.`);
  }
  const reader = response.body.getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    arrived(piece.value.length);
  }
  return new Blob(pieces);
}

/** gzip kendi sağlamasını taşır; bozuk dosya burada belli olur. */
async function unpack(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof DecompressionStream === "undefined") throw new Problem("Bu tarayıcı sıkıştırılmış dosyaları açamıyor; daha yeni bir sürümü gerekir.");
  try {
    return new Uint8Array(await new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch (cause) {
    throw new Problem("İndirilen dosya eksik ya da bozuk. Yeniden dene.", { cause });
  }
}
