// Öğrencinin çalışması localStorage'da durur. Yazmak eşzamanlıdır: sekme kapanırken son harf kaybolmaz.
// Her dosya ayrı bir kayıttır: ayrı dosyalarda çalışan sekmeler birbirini ezmez.
//
// Anahtar gogiller:v1:TÜR:AD, değer JSON'dur; örneği test/samples/kayit-v1.json. Biçim değişirse
// yeni sürüm başka anahtarlara yazar; eski bir sayfa bu yüzden onun kayıtlarını bozamaz.

export interface Records {
  /** Adı dosyanın yoludur. start, değiştirilen başlangıcın özetidir; öğrencinin açtığı dosyada boştur. */
  dosya: { text: string; start: string };
  /** Dosyanın, biz üstüne yazmadan önceki hâli. after, yerine koyduğumuzun özetidir. */
  yedek: { text: string; start: string; after: string };
  /** Adı görevin kimliğidir. sum, scope'taki kodun görev geçtiği andaki özetidir. */
  tamam: { scope: string; sum: string };
}

type Kind = keyof Records;

const version = 1;
const fields: { [K in Kind]: (keyof Records[K])[] } = { dosya: ["text", "start"], yedek: ["text", "start", "after"], tamam: ["scope", "sum"] };
const prefix = (kind: Kind) => `gogiller:v${version}:${kind}:`;

/** Depoya yazılamayanlar sekme açık kaldıkça burada yaşar; null, silinmiş demektir. */
const unsaved = new Map<string, string | null>();
const listeners: (() => void)[] = [];

function storedKeys(): string[] | undefined {
  try {
    return Object.keys(localStorage);
  } catch {
    return undefined;
  }
}

export function isRecord<K extends Kind>(kind: K, value: unknown): value is Records[K] {
  return typeof value === "object" && value !== null && fields[kind].every((field) => typeof Reflect.get(value, field) === "string");
}

export function read<K extends Kind>(kind: K, name: string): Records[K] | undefined {
  const key = prefix(kind) + name;
  try {
    const value: unknown = JSON.parse((unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(key)) ?? "null");
    return isRecord(kind, value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Adı under ile başlayan kayıtlar, ad sırasıyla. */
export function list<K extends Kind>(kind: K, under = ""): [string, Records[K]][] {
  const keys = [...new Set([...(storedKeys() ?? []), ...unsaved.keys()])].filter((key) => key.startsWith(prefix(kind) + under));
  return keys.sort().flatMap((key) => {
    const name = key.slice(prefix(kind).length);
    const record = read(kind, name);
    return record ? [[name, record] satisfies [string, Records[K]]] : [];
  });
}

/** Kaydı yazar; record yoksa siler. Daha önce yazılamayanları da yeniden dener. */
export function write<K extends Kind>(kind: K, name: string, record?: Records[K]): void {
  unsaved.set(prefix(kind) + name, record ? JSON.stringify(record) : null);
  // Son yazılan önce denenir: bir şey sildiyse bekleyenlere yer açar.
  for (const [key, value] of [...unsaved].reverse()) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      unsaved.delete(key);
    } catch {
      // Kayıt bellekte kalır; okura trouble söyler.
    }
  }
  announce();
}

/** Çalışma şu anda saklanamıyorsa nedeni. */
export function trouble(): string | undefined {
  const keys = storedKeys();
  const rescue = "Yazdıkların bu sekme kapanınca kaybolur; kapatmadan önce “İndir” ile al.";
  if (!keys) return `Kaydedilemiyor: tarayıcın bu sitenin veri saklamasını engelliyor. ${rescue}`;
  if (unsaved.size > 0) return `Kaydedilemiyor: tarayıcının depolama alanı dolu ya da kapalı. ${rescue}`;
  if (keys.some((key) => Number(/^gogiller:v(\d+):/.exec(key)?.[1]) > version)) {
    return "Bu tarayıcıda kitabın daha yeni bir baskısının kayıtları var. Onlara dokunulmadı ama burada görünmezler; bağlanıp sayfayı yenile.";
  }
  return undefined;
}

let announcing = false;

/** Art arda yazılan kayıtlar dinleyenlere tek bir değişiklik olarak gider. */
function announce(): void {
  if (announcing) return;
  announcing = true;
  queueMicrotask(() => {
    announcing = false;
    for (const listener of listeners) listener();
  });
}

/** listener'ı hemen, sonra da bu ya da başka bir sekme bir şey yazdıkça çağırır. */
export function watch(listener: () => void): void {
  if (listeners.push(listener) === 1) {
    // Geri tuşuyla dönülen ya da uyutulmuş sekme, aradaki olayları kaçırmıştır.
    for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, announce);
    addEventListener("beforeunload", (event) => {
      if ([...unsaved.values()].some((value) => value !== null)) event.preventDefault();
    });
  }
  listener();
}

/** Bir yazının değişip değişmediğini anlamaya yeten kısa özet (FNV-1a). Kayıtlarda durur; değiştirme. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
