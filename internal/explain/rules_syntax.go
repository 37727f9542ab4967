package explain

// syntaxError, hem derleyicinin hem de go/parser'ın sözlerini tanır: test dosyalarını önce o okur.
const syntaxError = `^(?:syntax error|expected |missing ','|(?:invalid|illegal) character|else must be|unexpected (?:comma|newline)|illegal label)`

// Go'nun okuyamadığı kod.
var syntaxRules = []rule{
	{
		name:    "curly-quotes",
		message: `(?:invalid|illegal) character U\+201[89CD]|curly quotation mark`,
		example: "invalid character U+201C '“'",
		advice:  "Kıvrık tırnak, kopyaladığın yerden gelmiş olmalı. Silip klavyeden düz tırnak (`\"`) yaz.",
	},
	{
		name:    "open-string",
		message: `newline in string|string (?:literal )?not terminated`,
		example: "newline in string",
		advice:  "Yazıyı açan tırnak kapanmamış; kapat. Yazının içinde satır atlamak için `\\n` kullan.",
	},
	{
		name:    "package-clause",
		message: `expected 'package'|package statement must be first`,
		example: "expected 'package', found",
		advice: "Her Go dosyası bir `package` satırıyla başlar. Aynı klasördeki öbür dosyalarınkini yaz; yeni bir " +
			"paket açıyorsan `package` ile klasörün adını. Dosyayı kaydettiğinden emin ol.",
	},
	{
		name:    "import-quotes",
		message: `missing import path|import path must be a string`,
		example: "missing import path",
		advice:  "Paketin yolu çift tırnak içinde yazılır: `import \"math\"`.",
	},
	{
		name:    "brace-line",
		message: `unexpected semicolon or newline before \{|unexpected newline, expect\w+ \{ after|expected '\{', found newline|expected for loop condition`,
		example: "syntax error: unexpected semicolon or newline before {",
		advice:  "Bloğu açan `{`, `func`, `if` ya da `for` ile aynı satırın sonunda durmalı.",
	},
	{
		name:    "missing-comma",
		message: `unexpected newline in .*possibly missing comma|missing ',' before newline`,
		example: "syntax error: unexpected newline in composite literal; possibly missing comma or }",
		advice:  "Çok satırlı bir listenin son satırında da virgül olmalı. Liste bu satırda bitecekse kapanış parantezi eksik.",
	},
	{
		name:    "early-end",
		message: `unexpected EOF|found 'EOF'`,
		example: "syntax error: unexpected EOF, expected }",
		advice:  "Dosya bitti ama açılan bir parantez kapanmadı. Çoğu zaman sondaki `}` eksiktir.",
	},
	{
		name:    "missing-brace",
		message: syntaxError,
		code:    `^ func |^ type |^ \} $|^$`,
		when:    braceLeftOpen,
		example: "syntax error: unexpected name next, expected (",
		advice: "Yukarıda açılan bir `{` kapanmamış. Go bunu ancak burada fark etti; önceki fonksiyonun bloklarını " +
			"say, eksik `}` işaretini ekle.",
	},
	{
		name:    "nested-func",
		message: `unexpected name [\pL\d_]+, expected \(|expected '\(', found`,
		code:    `^ func |^$`,
		habit:   "func içinde func",
		example: "syntax error: unexpected name inner, expected (",
		advice: "Adı olan bir fonksiyon başka bir fonksiyonun içinde tanımlanamaz. Dışarı taşı ya da `inner := func() " +
			"{` diye yaz.",
	},
	{
		name:    "outside-function",
		message: `non-declaration statement outside|after top level declaration|expected declaration`,
		example: "syntax error: non-declaration statement outside function body",
		advice: "Bu satır hiçbir fonksiyonun içinde değil; fazladan bir `}` fonksiyonu erken kapatmış olabilir. " +
			"Dışarıda değişken tanımlayacaksan `:=` yerine `var x = 0` yaz.",
	},
	{
		name:    "assign-in-condition",
		message: `cannot use assignment .* as value|cannot use .+ = .+ as value|expected boolean expression, found assignment`,
		example: "syntax error: cannot use assignment n = 1 as value",
		advice:  "Tek `=` atama yapar; karşılaştırmak için `==` yaz.",
	},
	{
		name:    "syntax",
		message: syntaxError,
		example: "syntax error",
		advice: "Go bu satırı okuyamadı. Gösterilen yerin hemen öncesine ve bir üst satıra bak: parantez, virgül ya " +
			"da işleç eksik veya fazla olabilir.",
	},
}
