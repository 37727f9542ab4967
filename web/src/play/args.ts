// Telefon klavyeleri düz tırnağı kıvrık olanla değiştirir; ikisini de tanırız.
const quoted = /"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|‘([^’]*)’/y;

/** Bayrak kutusundaki satırı, bir kabuk gibi sözcüklere böler. Tırnak kapanmamışsa Türkçe bir hata fırlatır. */
export function splitArgs(line: string): string[] {
  const args: string[] = [];
  let word: string | undefined;
  for (let i = 0; i < line.length; ) {
    const letter = line.charAt(i);
    // "Ali'nin" içindeki kesme işareti tırnak değildir.
    const opens = /["“”]/.test(letter) || (/['‘]/.test(letter) && (word === undefined || word.endsWith("=")));
    if (opens) {
      quoted.lastIndex = i;
      const match = quoted.exec(line);
      if (!match) throw new Error(`Bayraklarda açılan ${letter} tırnağı kapanmamış.`);
      word = (word ?? "") + match.slice(1).join("");
      i = quoted.lastIndex;
      continue;
    }
    if (!/\s/.test(letter)) word = (word ?? "") + letter;
    else if (word !== undefined) {
      args.push(word);
      word = undefined;
    }
    i++;
  }
  return word === undefined ? args : [...args, word];
}

/** Sözcükleri, bir kabuğa yazılacakları gibi birleştirir. */
export function joinArgs(args: string[]): string {
  return args.map((arg) => (arg.includes('"') ? `'${arg}'` : /^$|\s/.test(arg) ? `"${arg}"` : arg)).join(" ");
}
