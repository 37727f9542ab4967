// Talim 6 (yaz): Şafak yoklaması.
//
// Uçacak pilotlar adlarını telsizden söylüyor; güneş ise kimseyi beklemiyor.
// rollCall adında bir fonksiyon yaz: sırayla telsizi (<-chan string) ve süreyi
// (time.Duration) alsın, duyduğu adları geliş sırasıyla bir []string olarak
// döndürsün.
//
// Süre bütün yoklama içindir; yeni bir ad gelince baştan başlamaz. Süre
// dolduğu ya da kanal kapandığı anda, o ana kadar duyduklarınla dön.
package talim
