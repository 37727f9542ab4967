// Çalışmanın zip'i. Dosyalar depodaki yollarıyla durur: `puanla` onu okur, bir klonun üstüne de açılır.
import { strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import { isRecord, list, type Records } from "./store.ts";

/** Dosyalardan anlaşılmayanlar. Örneği test/samples/calisma-v1.zip içindedir. */
const ledgerName = "gogiller-ilerleme.json";
const version = 1;

const maxFile = 1 << 20;
const maxTotal = 50 << 20;

export interface Archive {
  /** Zip'teki yollarıyla; bir üst klasörleri olabilir. */
  files: Map<string, string>;
  starts: Map<string, string>;
  marks: Map<string, Records["tamam"]>;
}

/** Saklanan çalışmanın zip'i; hiç dosya yoksa undefined. */
export function pack(): Uint8Array<ArrayBuffer> | undefined {
  const saved = list("dosya");
  if (saved.length === 0) return undefined;
  const entries: Zippable = Object.fromEntries(saved.map(([path, { text }]) => [path, strToU8(text)]));
  const starts = Object.fromEntries(saved.map(([path, { start }]) => [path, start]));
  entries[ledgerName] = strToU8(`${JSON.stringify({ version, starts, done: Object.fromEntries(list("tamam")) }, null, 2)}\n`);
  return new Uint8Array(zipSync(entries));
}

/** Zip'teki yazı dosyalarından wanted'ın istediklerini okur. */
export async function unpack(file: Blob, wanted: (path: string) => boolean): Promise<Archive> {
  if (file.size > maxTotal) throw new Error("Bu dosya 50 MB'tan büyük; “İndir” ile alınan zip çok daha küçüktür.");
  const archive: Archive = { files: new Map(), starts: new Map(), marks: new Map() };
  const pathOf = (name: string) => name.replaceAll("\\", "/"); // eski PowerShell ters bölü yazar
  const isLedger = (path: string) => `/${path}`.endsWith(`/${ledgerName}`);
  let entries: Record<string, Uint8Array>;
  let total = 0;
  let tooBig: string | undefined;
  try {
    entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter({ name, originalSize }) {
        const path = pathOf(name);
        if (/(^|\/)(\.[^/]|__MACOSX\/|_cozumler\/|_yedek\/|testdata\/)|\/$/.test(path.replace(/^\.\//, ""))) return false;
        if (!isLedger(path) && !wanted(path)) return false;
        total += originalSize;
        if (originalSize > maxFile || total > maxTotal) tooBig ??= path;
        return !tooBig;
      },
    });
  } catch (cause) {
    throw new Error("Bu dosya bir zip değil ya da bozulmuş. “İndir” ile aldığın zip'i seç.", { cause });
  }
  if (tooBig) throw new Error(`${tooBig} çok büyük: bir dosya en çok 1 MB, hepsi 50 MB olabilir. Hiçbir şey yüklenmedi.`);
  for (const [name, bytes] of Object.entries(entries)) {
    if (isLedger(pathOf(name))) readLedger(decode(bytes), archive);
    else archive.files.set(pathOf(name), decode(bytes));
  }
  return archive;
}

function readLedger(text: string, { starts, marks }: Archive): void {
  let ledger: { version?: unknown; starts?: object; done?: object };
  try {
    ledger = Object(JSON.parse(text)) as typeof ledger;
  } catch {
    return; // kod yine de yüklenir; görevler yeniden sınanınca işaretlenir
  }
  if (Number(ledger.version) > version) throw new Error("Bu zip kitabın daha yeni bir baskısından alınmış. Sayfayı yenileyip bir daha dene.");
  for (const [path, start] of Object.entries(ledger.starts ?? {})) if (typeof start === "string") starts.set(path, start);
  for (const [id, mark] of Object.entries(ledger.done ?? {})) if (isRecord("tamam", mark)) marks.set(id, { scope: mark.scope, sum: mark.sum });
}

/** Dosya arada Not Defteri'nden ya da PowerShell'den geçmiş olabilir. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1254").decode(bytes);
  }
  return text.replace(/\r\n?/g, "\n");
}
