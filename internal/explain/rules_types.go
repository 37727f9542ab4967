package explain

// Türü ya da sayısı tutmayan değerler.
var typeRules = []rule{
	{
		name:    "missing-return",
		message: `^missing return`,
		example: "missing return",
		advice:  "Fonksiyonun her yolu bir `return` ile bitmeli; döngüden ve `if` bloğundan sonrası da.",
	},
	{
		name:    "return-count",
		message: `(?:too many|not enough) return values`,
		example: "not enough return values",
		advice: "`return`, fonksiyonun başlığındaki kadar değer döndürmeli. `have` senin verdiklerin, `want` başlıkta " +
			"yazanlar.",
	},
	{
		name:    "argument-count",
		message: `(?:too many|not enough) arguments`,
		example: "not enough arguments in call to f",
		advice: "Çağrıdaki argüman sayısı fonksiyonun tanımına uymuyor. `have` senin verdiklerin, `want` fonksiyonun " +
			"istedikleri. Fonksiyonu çağırmak değil, kendisini vermek istediysen parantezleri kaldır.",
	},
	{
		name:    "assignment-mismatch",
		message: `assignment mismatch|multiple-value .* in single-value context`,
		example: "assignment mismatch: 1 variable but strconv.Atoi returns 2 values",
		advice:  "Her değere bir değişken düşmeli: `n, err := strconv.Atoi(s)`. Gerçekten gerekmeyen değerin yerine `_` yaz.",
	},
	{
		name:    "no-value",
		message: `\(no value\) used as value`,
		example: "(no value) used as value",
		advice: "Bu fonksiyon bir şey döndürmüyor; `slices.Sort` gibi işini yerinde yapıyorsa tek başına çağır. " +
			"Fonksiyon seninse başlığına dönüş türünü ekle.",
	},
	{
		name:    "unused-append",
		message: `^append\(.* is not used`,
		example: "append(xs, 1) (value of type []int) is not used",
		advice:  "`append` uzamış dilimi döndürür; sonucu saklamalısın: `xs = append(xs, 1)`.",
	},
	{
		name:    "unused-value",
		message: `\) is not used$`,
		example: "n + 1 (value of type int) is not used",
		advice: "Bu satır bir değer buluyor ama onunla bir şey yapmıyor. Değeri bir değişkene ata ya da `return` ile " +
			"döndür; fonksiyon çağıracaksan `()` ekle.",
	},
	{
		name:    "text-as-error",
		message: `string does not implement error`,
		example: "string does not implement error",
		advice:  "Yazı bir hata değildir. Hatayı `errors.New` ya da `fmt.Errorf` yapar; \"hata yok\" demek için `nil` döndür.",
	},
	{
		name:    "field-count",
		message: `too (?:few|many) values in`,
		example: "too few values in struct literal",
		advice:  "Alanların adını yazmıyorsan hepsine, sırayla, birer değer vermelisin. Adlarıyla yazarsan istediğini atlayabilirsin: `point{x: 1}`.",
	},
	{
		name:    "pointer-and-value",
		message: `mismatched types (?:\*\S+ and [^*]|[^*]+ and \*)`,
		example: "mismatched types *int and untyped int",
		advice:  "Bir yanda adres, ötekinde değer var. `p` bir işaretçiyse gösterdiği değer `*p` olur.",
	},
	{
		name:    "wrong-signature",
		message: `^cannot use .*\(value of type func\(.* as .* value`,
		example: "cannot use f (value of type func(n int)) as func(string) value",
		advice:  "Fonksiyonun imzası beklenene uymuyor. Parametrelerin ve sonuçların türlerini, yıldızlarına kadar karşılaştır.",
	},
	{
		name:    "channel-direction",
		message: `cannot (?:send to|close) receive-only channel|cannot receive from send-only channel`,
		example: "cannot send to receive-only channel",
		advice:  "Kanalın türündeki ok yönünü söyler: `<-chan T` yalnızca dinlenir, `chan<- T` yalnızca gönderir.",
	},
	{
		name:    "pointer-receiver",
		message: `method ([\pL\d_]+) has pointer receiver`,
		example: "(method move has pointer receiver)",
		advice: "`${1}` metodunun alıcısı işaretçi; bu yüzden arayüze değerin kendisi değil, adresi uyar. Başına `&` " +
			"koy: `&robot{}`.",
	},
	{
		name:    "constraint",
		message: `does not satisfy`,
		example: "bool does not satisfy cmp.Ordered",
		advice: "Bu tür, jenerik kodun kısıtına (constraint) uymuyor. Uyan bir tür ver ya da köşeli parantezdeki " +
			"kısıtı değiştir.",
	},
	{
		name:    "not-implemented",
		message: `does not implement`,
		example: "robot does not implement mover (missing method move)",
		advice: "Bir tür, arayüzdeki bütün metotları taşıyorsa ona uyar. Eksik metodu ekle; adı, parametreleri ve " +
			"dönüş türü arayüzdekiyle aynı olmalı.",
	},
	{
		name:    "loose-constraint",
		message: `type parameter \S+ (?:cannot use operator|is not comparable)|incomparable types in type set|not defined on .* constrained by`,
		example: "incomparable types in type set",
		advice: "Tür parametresinin kısıtı bu işleme izin vermiyor. `any` yerine `==` için `comparable`, `<` ve `+` " +
			"için `cmp.Ordered` yaz.",
	},
	{
		name:    "cannot-infer",
		message: `cannot infer`,
		example: "cannot infer T",
		advice:  "Go, tür parametresini argümanlardan çıkaramadı. Çağırırken kendin yaz: `f[int]()`.",
	},
	{
		name:    "map-field",
		message: `cannot assign to struct field .* in map`,
		example: `cannot assign to struct field m["a"].x in map`,
		advice:  "Map, struct'ın bir kopyasını verir. Kopyayı al, değiştir, geri koy: `p := m[key]; p.x = 1; m[key] = p`.",
	},
	{
		name:    "immutable-string",
		message: `cannot assign to .*\] \((?:neither addressable|value of type byte)`,
		example: "cannot assign to guess[0] (neither addressable nor a map index expression)",
		advice: "Bir yazının harfleri yerinde değiştirilemez. `letters := []rune(s)` ile dilime çevir, değiştir, " +
			"`string(letters)` ile geri dön.",
	},
	{
		name:    "compare-slices",
		message: `can only be compared to nil`,
		example: "slice can only be compared to nil",
		advice:  "Dilimler ve map'ler `==` ile karşılaştırılmaz. `slices.Equal(a, b)` ya da `maps.Equal(a, b)` kullan.",
	},
	{
		name:    "letter-and-string",
		message: `mismatched types (?:(?:untyped )?(?:rune|byte) and (?:untyped )?string|(?:untyped )?string and (?:untyped )?(?:rune|byte))|(?:type (?:rune|byte)|untyped rune constant[^)]*)\) as string value`,
		example: "mismatched types rune and untyped string",
		advice: "Tek bir harf (rune ya da byte) ile yazı (string) ayrı türlerdir: `'a'` harf, `\"a\"` yazıdır. Harfi " +
			"yazıya `string(c)` çevirir.",
	},
	{
		name:    "byte-and-rune",
		message: `mismatched types (?:byte and rune|rune and byte)`,
		example: "mismatched types byte and rune",
		advice: "`s[i]` bir bayt verir; bir yazıyı gezen `range` ise harf (rune). Yalnızca rakamlarla çalışıyorsan " +
			"`for i := range len(s) {` yaz ve iki yanda da bayt kullan; değilse yazıyı `[]rune(s)` ile harflerine ayır.",
	},
	{
		name:    "mismatched-types",
		message: `mismatched types`,
		example: "mismatched types int and float64",
		advice: "Go türleri kendiliğinden çevirmez; işlemin iki yanı aynı türden olmalı. Birini çevir: `float64(n)`, " +
			"`int(x)`; yazı için `fmt.Sprint(n)`.",
	},
	{
		name:    "truncated",
		message: `constant.*truncated`,
		example: "(untyped float constant) truncated to int",
		advice:  "Kesirli bir sayı tam sayının yerine geçemez. Hesabı kesirli yap: `float64(n) * 1.5`.",
	},
	{
		name:    "wrong-type",
		message: `^cannot use .* as .* value`,
		example: "cannot use n (variable of type int) as string value",
		advice: "Parantezdeki tür senin verdiğin, `as` sözcüğünden sonraki ise beklenen. Go türleri kendiliğinden " +
			"çevirmez: `float64(n)`, `fmt.Sprint(n)`.",
	},
	{
		name:    "cannot-convert",
		message: `^cannot convert `,
		example: "cannot convert guess (variable of type string) to type int",
		advice: "Bu iki tür birbirine doğrudan çevrilmez. Yazıdan sayıya `n, err := strconv.Atoi(s)`, sayıdan yazıya " +
			"`strconv.Itoa(n)` ile geçilir.",
	},
}
