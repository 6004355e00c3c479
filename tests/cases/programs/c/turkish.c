#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int sayi, tahmin = 0, puan = 100;
    srand(time(NULL));
    sayi = rand() % 50 + 1;
    printf("1 ile 50 arasında bir sayı seçtim.\n");
    while (1) {
        printf("Tahminin nedir? ");
        scanf("%d", &tahmin);
        if (tahmin == sayi)
            break;
        printf(tahmin < sayi ? "Daha büyük bir sayı dene.\n" : "Daha küçük bir sayı dene.\n");
        if (puan > 0)
            puan -= 10;
    }
    printf("Bildin! Puanın: %d\n", puan);
    return 0;
}
