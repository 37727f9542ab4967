// Talim 7 (yaz): Mutfağa sipariş.
//
// serve adında bir fonksiyon yaz. Sırayla kileri (map[string]int: hangi
// yemekten kaç porsiyon var), yemeğin adını ve istenen porsiyonu (int, hep
// en az 1) alsın; yalnızca bir hata döndürsün.
//
// Yemek yetiyorsa isteneni kilerden düşsün; hata yoktur. Tükenen yemeğin adı da
// kilerden silinsin. Sipariş karşılanamıyorsa kiler değişmesin ve hatanın
// iletisi, yemeğin adıyla ve kalan porsiyonla, tam şöyle olsun:
//
//	kilerde hiç ramen yoksa       "ramen yok"
//	2 ramen varken 3 istenirse    "yalnızca 2 ramen var"
package talim
