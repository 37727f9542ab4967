// Bir Go dosyasından, go komutunun derleyiciden önce okuduğu kadarı. Sözdizimi hatalarını derleyici söyler.

interface Token {
  text: string;
  offset: number;
}

/** Dosyada adı geçen bir şey; at, "satır:sütun" biçimindedir. */
export interface Mention {
  name: string;
  at: string;
}

/** Metot olmayan bir fonksiyon. */
export interface Func extends Mention {
  /** Adından gövdesine kadar yazılanlar, boşluksuz: "(t*testing.T)". */
  signature: string;
  /** Gövdesindeki son yorum öbeğinin metni. */
  lastComment: string;
}

export interface Source {
  /** Deponun köküne göre yolu. */
  path: string;
  /** Paketin adı; dosya package ile başlamıyorsa yoktur. */
  packageName?: string;
  first: Mention;
  constraint?: string;
  imports: Mention[];
  embeds: Mention[];
  funcs: Func[];
}

const tokenPattern = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?|[\p{L}\p{N}_]+|\S/gu;
const isComment = (t: Token) => /^\/[/*]/.test(t.text);
const isName = (text = "") => /^[\p{L}_]/u.test(text);

export function readSource(path: string, text: string): Source {
  const tokens = Array.from(text.matchAll(tokenPattern), (m) => ({ text: m[0], offset: m.index }));
  const code = tokens.filter((t) => !isComment(t));
  const mention = (t: Token) => ({ name: unquote(t.text), at: position(text, t.offset) });
  const first = code[0] ?? { text: "EOF", offset: text.trimEnd().length };
  const directives = (name: string) => tokens.filter((t) => t.text.startsWith(`//go:${name} `));
  const words = (line: Token) =>
    Array.from(line.text.matchAll(/"[^"]*"|`[^`]*`|\S+/g), (m) => mention({ text: m[0], offset: line.offset + m.index })).slice(1);
  return {
    path,
    packageName: first.text === "package" ? code[1]?.text : undefined,
    first: mention(first),
    constraint: directives("build").find((t) => t.offset < first.offset)?.text.slice("//go:build ".length),
    imports: importsOf(code).map(mention),
    embeds: directives("embed").flatMap(words),
    funcs: path.endsWith("_test.go") ? funcsOf(text, tokens, code) : [],
  };
}

/** Go, sütunları baytla sayar. */
function position(text: string, offset: number): string {
  const lines = text.slice(0, offset).split("\n");
  return `${lines.length}:${new TextEncoder().encode(lines.at(-1)).length + 1}`;
}

function unquote(text: string): string {
  return /^(["`]).*\1$/s.test(text) ? text.slice(1, -1) : text;
}

/** İmport yolları; yeri, varsa takma adın yeridir. İlk bozuk satırda durur. */
function importsOf(code: Token[]): Token[] {
  const found: Token[] = [];
  const rest = code.filter((t) => t.text !== ";");
  let i = 2;
  const take = (text: string) => rest[i]?.text === text && ++i > 0;
  const spec = () => {
    const start = rest[i];
    if (isName(start?.text) || start?.text === ".") i++;
    const path = rest[i++]?.text ?? "";
    return start !== undefined && unquote(path) !== path && found.push({ text: path, offset: start.offset }) > 0;
  };
  while (take("import")) {
    if (take("(")) {
      while (!take(")")) if (!spec()) return found;
    } else if (!spec()) return found;
  }
  return found;
}

function funcsOf(text: string, tokens: Token[], code: Token[]): Func[] {
  const funcs: Func[] = [];
  const comments = tokens.filter(isComment);
  let depth = 0;
  let open: { start: Token; name: string; words: string[]; body?: number } | undefined;
  for (const [i, t] of code.entries()) {
    const name = code[i + 1]?.text;
    if (depth === 0 && t.text === "func" && name !== undefined && isName(name)) open = { start: t, name, words: [] };
    if (open && depth === 0 && t.text === "{") open.body ??= t.offset;
    if (open && open.body === undefined) open.words.push(t.text);
    if ("([{".includes(t.text)) depth++;
    if (")]}".includes(t.text)) depth--;
    if (open?.body !== undefined && depth === 0) {
      const { body } = open;
      const lastComment = lastGroup(text, comments.filter((c) => c.offset > body && c.offset < t.offset));
      funcs.push({ name: open.name, at: position(text, open.start.offset), signature: open.words.slice(2).join(""), lastComment });
      open = undefined;
    }
  }
  return funcs;
}

/** Öbek, aralarına kod ya da boş satır girmeyen yorumlardır. */
function lastGroup(text: string, comments: Token[]): string {
  let lines: string[] = [];
  let end = 0;
  for (const comment of comments) {
    if (!/^[ \t\r]*\n?[ \t]*$/.test(text.slice(end, comment.offset))) lines = [];
    lines.push(...(comment.text.startsWith("//") ? comment.text.replace(/^\/\/ ?/, "") : comment.text.slice(2, -2)).split("\n"));
    end = comment.offset + comment.text.length;
  }
  return lines.map((line) => line.trimEnd()).join("\n").replace(/\n{3,}/g, "\n\n");
}
