package explain

// Derlenen ama çalışırken çöken ya da takılan programlar.
var crashRules = []rule{
	{
		name:    "index",
		message: `index out of range`,
		example: "index out of range [3] with length 3",
		advice: "Sıra numaraları 0'dan başlar; sonuncusu `len(s)-1` olur. Köşeli parantezdeki numara bu aralığın " +
			"dışında. Döngünün sınırına ve dilimin boş olup olmadığına bak.",
	},
	{
		name:    "slice-bounds",
		message: `slice bounds out of range`,
		example: "slice bounds out of range",
		advice: "Go, taşan sınırı kendiliğinden kırpmaz. `s[a:b]` yazarken `a` eksi olmasın, `b`'yi geçmesin; `b` " +
			"için `min(b, len(s))` kullanabilirsin.",
	},
	{
		name:    "nil-map",
		message: `assignment to entry in nil map`,
		example: "assignment to entry in nil map",
		advice:  "Kurulmamış bir map okunur ama ona yazılamaz. Map'i önce kur: `m := map[string]int{}`.",
	},
	{
		name:    "nil-pointer",
		message: `nil pointer dereference`,
		example: "invalid memory address or nil pointer dereference",
		advice: "Bu satırda kullandığın bir işaretçi, arayüz ya da fonksiyon `nil`. Önce ona değer ver (`p := " +
			"&point{}`) ya da `if p != nil {` ile denetle.",
	},
	{
		name:    "divide",
		message: `integer divide by zero|invalid operation: division by zero`,
		example: "integer divide by zero",
		advice: "`/` ya da `%` işleminde bölen 0. Bölmeden önce bu durumu `if` ile ayır; boş bir dilimin uzunluğuna " +
			"bölüyor olabilirsin.",
	},
	{
		name:    "negative-size",
		message: `makeslice: (?:len|cap) out of range|negative Repeat count`,
		example: "makeslice: len out of range",
		advice: "Uzunluk ya da tekrar sayısı eksi veya aşırı büyük çıktı. Hesabına bak; eksiye düşmesin diye `max(n, " +
			"0)` yazabilirsin.",
	},
	{
		name:    "random-range",
		message: `invalid argument to (?:Int|Uint)?\d*[Nn]\b`,
		example: "invalid argument to IntN",
		advice:  "`rand.IntN(n)` için `n` en az 1 olmalı. Boş bir dilimden seçmeye çalışıyor olabilirsin.",
	},
	{
		name:    "type-assertion",
		message: `interface conversion: `,
		example: "interface conversion: interface {} is string, not int",
		advice: "Arayüzün içindeki değer sandığın türden değil. Çökmeden sormak için `n, ok := v.(int)` yaz ve `ok` " +
			"değerine bak.",
	},
	{
		name:    "stack-overflow",
		message: `stack overflow|goroutine stack exceeds`,
		example: "stack overflow",
		advice:  "Bir fonksiyon durmadan kendini çağırıyor. Özyinelemenin durma koşulu yok ya da hiç sağlanmıyor.",
	},
	{
		name:    "iterator",
		message: `range function continued iteration`,
		example: "range function continued iteration",
		advice: "Döngü bittiği hâlde yineleyici değer vermeyi sürdürdü. `yield`, `false` döndürünce dur: `if " +
			"!yield(v) { return }`.",
	},
	{
		name:    "deadlock",
		message: `all goroutines are asleep`,
		example: "all goroutines are asleep - deadlock!",
		advice: "Bütün goroutine'ler birbirini bekliyor. Kanala her gönderenin bir alıcısı olmalı; `range` ile okunan " +
			"kanalı da gönderen, işi bitince `close` ile kapatmalı.",
	},
	{
		name:    "closed-channel",
		message: `(?:send on|close of) closed channel`,
		example: "send on closed channel",
		advice: "Kapanmış kanala gönderilemez, o kanal yeniden de kapatılamaz. Kanalı bütün gönderenler bitince, tek " +
			"bir yerde kapat.",
	},
	{
		name:    "wait-group",
		message: `negative WaitGroup counter`,
		example: "sync: negative WaitGroup counter",
		advice:  "`Done`, `Add` ile sayılandan fazla çağrıldı. `wg.Go(func() { … })` kullan; saymayı o üstlenir.",
	},
	{
		name:    "concurrent-map",
		message: `concurrent map `,
		example: "concurrent map writes",
		advice: "Birden çok goroutine aynı map'i aynı anda kullanıyor. Map'i bir `sync.Mutex` ile koru ya da " +
			"sonuçları kanalla tek bir goroutine'de topla.",
	},
	{
		name:    "timeout",
		message: `test timed out`,
		example: "test timed out",
		advice: "Bir döngü hiç bitmiyor ya da beklenen şey hiç gelmiyor. Döngünün koşulundaki değişken her turda " +
			"değişiyor mu?",
	},
}
