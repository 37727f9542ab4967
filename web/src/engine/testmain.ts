// Testleri çağıran main paketi. Bilgisayarda onu go test yazar.
import type { Loader, Package } from "./load.ts";
import type { Func, Source } from "./source.ts";

export const testMainImports = ["os", "reflect", "testing", "testing/internal/testdeps"];

/** Fonksiyonun adının başı ve aldığı parametrenin türü. */
const kinds = { Test: "T", Benchmark: "B", Fuzz: "F" };

/** TestBir ve Test_bir birer testtir; Testere değildir. */
const isNamed = (f: Func, prefix: string) => new RegExp(`^${prefix}(?!\\p{Ll})`, "u").test(f.name);
const takes = (f: Func, type: string) => new RegExp(`^\\([\\p{L}\\p{N}_]*\\*([\\p{L}\\p{N}_]+\\.)?${type},?\\)$`, "u").test(f.signature);

export function testMain(loader: Loader, modulePath: string, packages: Package[]): string {
  const lists: Record<string, string[]> = { Test: [], Benchmark: [], Fuzz: [], Example: [] };
  let main: string | undefined;
  const demand = (source: Source, f: Func, type: string) => {
    if (takes(f, type)) return;
    const form = `func ${f.name}(${type.toLowerCase()} *testing.${type})`;
    throw loader.error(`${loader.place(source, f.at)}: wrong signature for ${f.name}, must be: ${form}`);
  };

  const imports = packages.map((pkg, i) => {
    let alias = "_";
    const refer = (f: Func) => `${(alias = `p${i}`)}.${f.name}`;
    for (const source of pkg.sources) {
      for (const f of source.funcs) {
        const kind = Object.entries(kinds).find(([prefix]) => isNamed(f, prefix));
        const output = /^\s*(unordered )?output:(.*)/is.exec(f.lastComment);
        if (f.name === "TestMain" && !takes(f, "T")) {
          demand(source, f, "M");
          if (main) throw loader.error("multiple definitions of TestMain");
          main = refer(f);
        } else if (kind) {
          demand(source, f, kind[1]);
          lists[kind[0]]?.push(`{"${f.name}", ${refer(f)}}`);
        } else if (isNamed(f, "Example") && f.signature === "()" && output) {
          lists.Example?.push(`{"${f.name}", ${refer(f)}, ${JSON.stringify(output[2]?.trim())}, ${output[1] !== undefined}}`);
        }
      }
    }
    return `import ${alias} "${pkg.path}"`;
  });

  const list = (kind: string) => lists[kind]?.join(", ") ?? "";
  return `package main
import ("os"; ${main ? '"reflect";' : ""} "testing"; "testing/internal/testdeps")
${imports.join("\n")}
func main() {
	testdeps.ModulePath, testdeps.ImportPath = "${modulePath}", "${loader.path}"
	m := testing.MainStart(testdeps.TestDeps{},
		[]testing.InternalTest{${list("Test")}},
		[]testing.InternalBenchmark{${list("Benchmark")}},
		[]testing.InternalFuzzTarget{${list("Fuzz")}},
		[]testing.InternalExample{${list("Example")}})
	${main ? `${main}(m); os.Exit(int(reflect.ValueOf(m).Elem().FieldByName("exitCode").Int()))` : "os.Exit(m.Run())"}
}
`;
}
