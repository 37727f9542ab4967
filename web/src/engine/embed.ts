// //go:embed kalıplarını dosyalara çevirir.

/** names'ten kalıba uyanlar. Kalıp bir klasörü de anabilir; o zaman içindeki gizli dosyalar ancak "all:" ile gelir. */
export function embedded(pattern: string, names: string[]): string[] {
  const glob = pattern.replace(/^all:/, "");
  const wildcards: Record<string, string> = { "*": "[^/]*", "?": "[^/]" };
  const source = glob.replace(/\[\^?[^\]\\]+\]|\W/g, (part) => wildcards[part] ?? (part.length > 1 ? part : `\\${part}`));
  let matcher: RegExp;
  try {
    matcher = new RegExp(`^${source}(/.*)?$`);
  } catch {
    return []; // [z-a] gibi bozuk bir aralığa hiçbir ad uymaz
  }
  return names.filter((name) => {
    const match = matcher.exec(name);
    return match !== null && (glob !== pattern || !/\/[._]/.test(match[1] ?? ""));
  });
}
