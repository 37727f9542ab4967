// Talim 5 (yaz): Akşam sayımı.
//
// Kepenk inince sarraf her şeyi sayar: altınları, çarpanları, müşterileri.
// tally adında tek bir fonksiyon yaz. Aynı türden, istendiği kadar değer alsın;
// hangisinden kaç tane olduğunu bir map'te döndürsün. Map'e anahtar olabilen
// her türle çalışsın; sarrafın kendi struct'larıyla da.
//
//	tally(2, 2, 3)             → map[int]int{2: 2, 3: 1}
//	tally("tam", "ata", "tam") → map[string]int{"ata": 1, "tam": 2}
//
// Hiç değer verilmezse sonuç boş olsun.
package talim
