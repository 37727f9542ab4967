package explain

const undefinedName = `^undefined: ([\pL\d_]+)(?:$| \(but have)`

// Bulunamayan, kullanılmayan ya da iki kez tanımlanan adlar.
var nameRules = []rule{
	{
		name:    "unused-variable",
		message: `declared and not used: ([\pL\d_]+)`,
		example: "declared and not used: x",
		advice: "Go, kullanılmayan değişkene izin vermez: `${1}` değişkenini kullan, sil ya da yerine `_` yaz. " +
			"Dışarıdaki bir değişkeni değiştirmek istediysen `:=` değil `=` gerekir.",
	},
	{
		name:    "misnamed-package",
		message: `/(\w+)" imported as talim and not used`,
		example: `imported as talim and not used`,
		advice:  "Yeni paketinin dosyaları `package talim` diye değil, klasörünün adıyla başlamalı.",
	},
	{
		name:    "imports-program",
		message: `is a program, not an importable package`,
		example: "is a program, not an importable package",
		advice:  "`package main` diye başlayan paket `import` edilemez. Paketine klasörünün adını ver.",
	},
	{
		name:    "unused-import",
		message: `("[^"]+") imported (?:as \S+ )?and not used`,
		example: `"strings" imported and not used`,
		advice:  "Kullanmadığın `${1}` paketini `import` satırından çıkar.",
	},
	{
		name:    "unknown-package",
		message: `is not in std|no required module provides package`,
		example: "package string is not in std",
		advice: "Bu yolda bir paket yok; yazımına bak (`\"strings\"`, `\"math/rand/v2\"`). Kendi paketinin yolu, `go.mod` " +
			"dosyasındaki modül adıyla başlar ve klasörün adıyla biter. Onun için `go get` ya da yeni bir `go.mod` gerekmez; " +
			"klasörü açıp içine bir Go dosyası koy.",
	},
	{
		name:    "unexported",
		message: `not exported by package|(?:cannot refer to|refers to) unexported|^undefined: \w+\.\p{Ll}.*\(but have|type \*?\w+\.\w+ has no field or method \p{Ll}.*but does have`,
		example: "undefined: fmt.println (but have Println)",
		advice: "Başka bir paketin yalnızca büyük harfle başlayan adları kullanılabilir: `fmt.Println`. Paket seninse " +
			"adı, tanımlandığı yerde de büyük harfle başlat.",
	},
	{
		name:    "not-in-package",
		message: `^undefined: ([\pL\d_]+)\.`,
		example: "undefined: rand.Intn",
		advice:  "`${1}` paketinde bu ad yok. Büyük ve küçük harflere bak; paketteki adları `go doc` listeler.",
	},
	{
		name:    "missing-import",
		message: undefinedName,
		when:    usedAsPackage,
		example: "undefined: strings",
		advice:  "Her dosya, kullandığı paketleri kendi başında sayar: `package` satırının altına `import \"{import}\"` ekle.",
	},
	{
		name:    "undeclared",
		message: undefinedName,
		when:    assigned,
		habit:   "x = 0",
		example: "undefined: x",
		advice:  "`${1}` henüz tanımlanmamış. Değişken ilk kez `${1} := …` ile kurulur; `=` yalnızca var olanı değiştirir.",
	},
	{
		name:    "unwritten",
		message: undefinedName,
		when:    inDrillCheck,
		habit:   "talimin denetiminde haggle(…)",
		example: "undefined: haggle",
		advice:  "Denetim `${1}` adını arıyor. Henüz yazmadıysan yaz; yazdıysan adını, büyük ve küçük harfleriyle, görevdekiyle karşılaştır.",
	},
	{
		name:    "deleted",
		message: undefinedName,
		when:    inTestFile,
		habit:   "testte hasRepeat(…)",
		example: "undefined: hasRepeat",
		advice: "Test `${1}` adını arıyor ama pakette böyle bir ad yok: silinmiş, başka türlü yazılmış ya da henüz " +
			"tanımlanmamış. Görevin istediği adla tanımla; testi sen yazdıysan oradaki yazıma da bak. Görevi " +
			"baştan almak için: `go tool defter sifirla GÖREV`.",
	},
	{
		name:    "undefined-function",
		message: undefinedName,
		when:    called,
		habit:   "play()",
		example: "undefined: play",
		advice: "`${1}` diye bir fonksiyon yok; yazımına bak, sildiysen geri yaz. Metotsa `x.${1}()` diye çağrılır. Başka bir dosyada duruyorsa `go run " +
			"main.go` onu görmez; `go run .` yaz.",
	},
	{
		name:    "undefined",
		message: undefinedName,
		example: "undefined: total",
		advice: "`${1}` burada tanımlı değil. Yazımına bak; büyük ve küçük harf fark eder. Bir bloğun içinde " +
			"tanımlanan değişken, bloğu kapatan `}` ile yok olur.",
	},
	{
		name:    "no-member",
		message: `has no field or method|unknown field`,
		example: "p.z undefined (type point has no field or method z)",
		advice: "Bu türün böyle bir alanı ya da metodu yok. Adı, türün tanımındakiyle karşılaştır; büyük ve küçük " +
			"harf fark eder. Henüz yazılmamış da olabilir.",
	},
	{
		name:    "no-new-variables",
		message: `no new variables on left side`,
		example: "no new variables on left side of :=",
		advice:  "Değişken zaten var; `:=` yerine `=` kullan.",
	},
	{
		name:    "non-name",
		message: `non-name .* on left side of :=`,
		example: "non-name xs[0] on left side of :=",
		advice:  "`:=` yeni bir değişken kurar. Bir ögeye ya da alana değer verirken `=` kullan.",
	},
	{
		name:    "redeclared",
		message: `(\S+) (?:redeclared in this block|already declared)`,
		example: "x redeclared in this block",
		advice: "`${1}` iki kez tanımlanmış; birini sil ya da adını değiştir. Klasördeki bütün dosyalar tek pakettir: " +
			"`main - Kopya.go` gibi yedekleri dışarı taşı.",
	},
	{
		name:    "two-packages",
		message: `^found packages `,
		example: "found packages",
		advice: "Bir klasördeki bütün dosyalar aynı `package` satırıyla başlamalı. Farklı olanı düzelt ya da başka " +
			"klasöre taşı.",
	},
	{
		name:    "import-cycle",
		message: `import cycle not allowed`,
		example: "import cycle not allowed",
		advice:  "Paketler birbirini halka hâlinde `import` edemez. Ortak kullandıkları kodu ayrı bir pakete taşı.",
	},
	{
		name:    "no-main",
		message: `function main is undeclared`,
		example: "function main is undeclared in the main package",
		advice:  "Program `func main() {` ile başlar ama pakette böyle bir fonksiyon yok; ekle.",
	},
}
