// Talim 7 (yaz): Ağzı dar kese.
//
// Sarrafın kesesine en son giren ilk çıkar. pouch adında bir tür yaz:
// pouch[int] sayı, pouch[string] yazı, pouch[[]int] dilim taşısın; her tür
// olur. "var p pouch[int]" kullanıma hazır, boş bir kesedir. İki metodu var:
//
//	p.put(item)   item'ı keseye koyar; bir şey döndürmez
//	p.take()      en son konanı keseden çıkarır, onu ve true döndürür;
//	              kese boşsa türün sıfır değerini ve false döndürür
package talim
