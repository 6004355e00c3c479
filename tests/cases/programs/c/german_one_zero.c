#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int lies(const char *frage)
{
    char zeile[80];
    int wert;
    for (;;) {
        printf("%s", frage);
        if (!fgets(zeile, sizeof zeile, stdin))
            exit(0);
        if (sscanf(zeile, "%d", &wert) == 1)
            return wert;
        printf("Nur Ziffern, bitte.\n");
    }
}

int main(void)
{
    srand(time(NULL));
    do {
        int zahl = rand() % 64 + 1, fehler = 0, tipp;
        printf("Errate meine Zahl zwischen 1 und 64.\n");
        while ((tipp = lies("Deine Zahl: ")) != zahl) {
            printf("Leider zu %s.\n", tipp < zahl ? "klein" : "gross");
            fehler++;
        }
        printf("Richtig! Du hattest %d Fehlversuche.\n", fehler);
    } while (lies("Nochmal? (1 = ja, 0 = nein) ") == 1);
    return 0;
}
