// Programların ev klasörü localStorage'da durur; Hafıza Oyunu puanlarını oraya, her yerdeki biçimiyle yazar.

export const home = "/ev";

/** Anahtar bu ön ekle dosyanın yoludur, değer de dosyanın metni. */
const prefix = "gogiller-dosya:";

/** Bir program ev klasörüne, öğrencinin çalışmasına yer bırakmayacak kadar yazamasın. */
const mostLetters = 200_000;

export function loadHome(): Record<string, string> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ""]));
  } catch {
    return {}; // depolama kapalı; bunu, yazmaya kalkınca söyleriz
  }
}

/** Programın before iken after yaptığı dosyayı saklar; after yoksa siler. Başaramazsa false döner. */
export function saveHome(path: string, before: string, after: string | undefined): boolean {
  try {
    if (after === undefined) {
      localStorage.removeItem(prefix + path);
      return true;
    }
    // Başka bir sekme de bu arada puan eklemiş olabilir; yalnızca kendi eklediğimizi ekleriz.
    const files = loadHome();
    const text = after.startsWith(before) ? (files[path] ?? before) + after.slice(before.length) : after;
    if (JSON.stringify({ ...files, [path]: text }).length > mostLetters) return false;
    localStorage.setItem(prefix + path, text);
    return true;
  } catch {
    return false;
  }
}
