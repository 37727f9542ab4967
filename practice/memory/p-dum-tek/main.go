// Kendin yaz: Düm tek.
//
// Davulcu çalıyor, sen ezberden yineliyorsun; yukarı bakmak yok! Dört vuruş
// var: düm, tek, ka, şak. Davulcu her vuruşu bunlardan rastgele seçer. Oyuncu
// vuruşları tek satıra, aralarına birer boşluk koyarak yazar.
//
//  1. Bir usul. Üç vuruş çal: "Davul: düm tek düm". Oyuncunun satırını oku;
//     tıpatıp aynıysa "Sonuç: doğru", değilse "Sonuç: yanlış" yaz.
//  2. Uzayan usul. Her doğrudan sonra usule bir vuruş ekle ve yalnızca onu
//     yaz: "Davul: ka". Oyuncu usulün tamamını baştan yazar, sen yine sonucu
//     söylersin. İlk yanlışta ya da girdi bitince, doğru yanıtların sayısını
//     "Puan: 4" diye yaz ve bitir.
//  3. Rekor. En yüksek puanı, programın çalıştığı klasördeki rekor.json
//     dosyasında {"rekor": 4} biçiminde sakla. "Puan:" satırından sonra, bu
//     oyunu da sayarak "Rekor: 4" yaz. Dosya yoksa ya da bozuksa eski rekoru
//     0 say; oyun yine oynansın, yeni rekor yine kaydedilsin.
//
// Denetim yalnızca "Davul:", "Sonuç:", "Puan:" ve "Rekor:" etiketlerine bakar;
// onları başka yerde kullanma. Programı time.Sleep ile bekletme. Sorular,
// espriler ve geri kalan her şey senin.
package main
