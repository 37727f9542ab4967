// Kendin yaz: Coğrafya yarışması.
//
// Cellat emekli oldu, yarışma sunuyor. "go run . sorular.json" ile verilen
// dosya şöyledir: [{"soru": "İnci kefali nerede yaşar?", "yanit": "Van"}, …]
// İstekler GET'tir. Adresteki no, sorunun sırasıdır (ilki 1). no eksikse, sayı
// değilse ya da öyle bir soru yoksa üç yol da 404, öbür zamanlarda
// 200 ve gösterilen JSON'u verir.
//
//  1. Soru. Dosya okunamıyor ya da çözülemiyorsa 1 koduyla çık. Yoksa yalnızca
//     127.0.0.1:0'ı dinle; seçilen portu "Adres: http://127.0.0.1:PORT"
//     satırıyla duyur ve sunmaya başla. Sorunun yanıtını ağzından kaçırma:
//     /soru?no=1 → {"soru": "İnci kefali nerede yaşar?"}
//  2. Yanıt. /yanit?no=1&tahmin=VAN → {"dogru": true, "puan": 1}
//     Büyük küçük harf, Türkçenin kuralıyla, fark etmez; i ile ı ayrı harftir.
//     puan, o ana dek gelen bütün doğru tahminlerin sayısıdır; yinelenen de
//     sayılır. İstekler aynı anda gelebilir; puanı koru.
//  3. Telefon jokeri. /joker?no=1&ms=3000 gelince ekrana "Joker: çalıyor" yaz,
//     ms milisaniye (hep geçerlidir) bekle; sonra ekrana "Joker: açıldı" yaz ve
//     doğru yanıtın ilk harfini gönder: {"harf": "V"}. İstemci beklemeyip
//     giderse sen de bekleme; hemen "Joker: kapandı" yaz. Telefon çalarken
//     öteki istekler de işlesin.
//
// Denetim ekranda yalnızca "Adres:" ve "Joker:" etiketlerine bakar; onları
// başka yerde kullanma. Gerisi senin. Kendin denerken tarayıcın yeter.
package main
