package explain

// go vet'in bulguları. Kod derlenir ama go test bunları da hata sayar.
var vetRules = []rule{
	{
		name:    "redundant-newline",
		message: `arg list ends with redundant newline`,
		example: "fmt.Println arg list ends with redundant newline",
		advice:  "`Println` satırı zaten bitirir. Sondaki `\\n` işaretini sil; boş satır istiyorsan ayrıca `fmt.Println()` yaz.",
	},
	{
		name:    "println-verb",
		message: `call has possible (?:Printf )?formatting directive`,
		example: "fmt.Println call has possible Printf formatting directive %d",
		advice:  "`%d` gibi yer tutucuları yalnızca adı `f` ile biten fonksiyonlar doldurur: `fmt.Printf(\"%d\\n\", n)`.",
	},
	{
		name:    "stray-percent",
		message: `has unknown verb|is missing verb at end|has unrecognized flag|format %[ ]`,
		example: "fmt.Errorf format % i has unknown verb i",
		advice:  "Biçim yazısında `%` bir yer tutucu başlatır: `%d`, `%s`, `%v`. Yüzde işaretinin kendisi için `%%` yaz.",
	},
	{
		name:    "wrong-verb",
		message: `format .* has arg .* of wrong type`,
		example: "fmt.Printf format %d has arg guess of wrong type string",
		advice: "Yer tutucu, değerin türüne uymuyor. Tam sayı için `%d`, yazı için `%s`, kesirli sayı için `%f` yaz; " +
			"`%v` hepsine uyar.",
	},
	{
		name:    "missing-argument",
		message: `reads arg #\d+, but call has`,
		example: "fmt.Printf format %d reads arg #2, but call has 1 arg",
		advice:  "Yer tutucular, verdiğin değerlerden fazla. Eksik değeri ekle ya da fazla yer tutucuyu sil.",
	},
	{
		name:    "extra-argument",
		message: `call needs \d+ args? but has|has arguments but no formatting directives`,
		example: "fmt.Printf call needs 1 arg but has 2 args",
		advice:  "Verdiğin değerler, yer tutuculardan fazla. Her değer için biçim yazısına bir `%v` koy.",
	},
	{
		name:    "variable-format",
		message: `non-constant format string`,
		example: "non-constant format string in call to fmt.Printf",
		advice:  "Değişkenin içindeki bir `%` yer tutucu sanılır. Biçimi kendin ver: `fmt.Printf(\"%s\", s)`.",
	},
	{
		name:    "uncalled",
		message: `is a func value, not called`,
		example: "is a func value, not called",
		advice:  "Fonksiyonun sonucunu değil, kendisini yazdırıyorsun. Çağırmak için adının sonuna `()` ekle.",
	},
	{
		name:    "string-of-int",
		message: `yields a string of one rune`,
		example: "conversion from int to string yields a string of one rune",
		advice: "`string(65)`, `\"65\"` değil `\"A\"` verir. Rakamları istiyorsan `fmt.Sprint(n)`, harfi istiyorsan " +
			"`string(rune(n))` yaz.",
	},
	{
		name:    "suspect-condition",
		message: `^(?:suspect|redundant) (?:or|and):`,
		example: "suspect or: n != 1 || n != 2",
		advice: "Bu koşul ya hep aynı sonucu veriyor ya da aynı şeyi iki kez soruyor. `&&` ile `||` karışmış " +
			"olabilir: \"ne 1 ne 2\" demek için `n != 1 && n != 2` yaz.",
	},
}
