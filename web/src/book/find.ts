// Arama. Dizini tools/site/search.go yazar.

export interface Section {
  path: string;
  chapter: string;
  title: string;
  text: string;
}

export interface Index {
  sections: Section[];
  /** Sözlükteki terimler: Türkçesi ve İngilizcesi. */
  terms: [string, string][];
}

export interface Hit {
  section: Section;
  /** Yazıdan bir parça; tek sıradaki ögeler aranan sözcüklerdir. */
  excerpt: string[];
}

const plain: Record<string, string> = { ç: "c", ğ: "g", ı: "i", ö: "o", ş: "s", ü: "u", â: "a", î: "i", û: "u", "’": "'" };

/** Büyük küçük harfi ve Türkçe harfleri siler. Uzunluk değişmez; bulunan yer asıl yazıda da aynı yerdir. */
function fold(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase().replace(/[çğıöşüâîû’]/g, (letter) => plain[letter] ?? letter);
}

/** Sorgunun her sözcüğü için, onu ya da öbür dildeki karşılığını bulan bir kalıp verir. */
function patterns(query: string, terms: Index["terms"]): RegExp[] {
  const pairs = terms.map((pair) => pair.flatMap((side) => fold(side).split(", ")));
  const whole = fold(query.normalize("NFC")).trim().replace(/\s+/g, " ");
  const words = pairs.some((pair) => pair.includes(whole)) ? [whole] : whole.split(" ").filter(Boolean);
  return words.map((word) => {
    const spellings = [word, ...pairs.filter((pair) => pair.includes(word)).flat()];
    // Ekler sona gelir: "dilim", "dilimlerin" sözcüğünü bulur ama "ara", "para" sözcüğünü bulmaz.
    const sources = spellings.map((s) => (/^\w/.test(s) ? "\\b" : "") + s.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    return new RegExp(sources.join("|"), "g");
  });
}

function excerpt(text: string, folded: string, wanted: RegExp[]): string[] {
  const any = new RegExp(wanted.map((pattern) => pattern.source).join("|"), "g");
  const first = Math.max(folded.search(any), 0);
  const start = first < 60 ? 0 : Math.min(first, text.indexOf(" ", first - 60) + 1);
  const space = text.indexOf(" ", first + 150);
  const end = space < 0 ? text.length : space;
  const parts: string[] = [];
  let from = start;
  for (const match of folded.slice(start, end).matchAll(any)) {
    const at = start + match.index;
    parts.push(text.slice(from, at), text.slice(at, at + match[0].length));
    from = at + match[0].length;
  }
  parts.push(text.slice(from, end) + (end < text.length ? " …" : ""));
  if (start > 0) parts[0] = `… ${parts[0]}`;
  return parts;
}

/** Dizini bir kez hazırlar; verdiği fonksiyon, bütün sözcüklerin geçtiği yerleri en ilgiliden başlayarak sıralar. */
export function finder(index: Index): (query: string) => Hit[] {
  const entries = index.sections.map((section) => ({ section, title: fold(section.title), text: fold(section.text) }));
  return (query) => {
    const wanted = patterns(query, index.terms);
    if (wanted.length === 0) return [];
    const scored = entries.map((entry) => {
      const scores = wanted.map((pattern) => {
        const count = entry.text.match(pattern)?.length ?? 0;
        // Sözcüğün sık geçtiği kısa bir yazı onu anlatıyordur; uzun bir tablo ise yalnızca anıyordur.
        return (entry.title.search(pattern) < 0 ? 0 : 1) + count / (count + 1 + entry.text.length / 1500);
      });
      const taught = /^(lessons|projects)\//.test(entry.section.path) ? 1.25 : 1;
      return { entry, score: scores.includes(0) ? 0 : taught * scores.reduce((a, b) => a + b) };
    });
    return scored
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => ({ section: entry.section, excerpt: excerpt(entry.section.text, entry.text, wanted) }));
  };
}
