#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int zufall = rand() % 100 + 1;
    int eingabe = 0;

    printf("Ratespiel: eine Zahl zwischen 1 und 100\n");
    while (eingabe != zufall) {
        printf("Bitte raten: ");
        scanf("%d", &eingabe);
        if (eingabe < zufall) printf("Das ist zu niedrig.\n");
        if (eingabe > zufall) printf("Das ist zu hoch.\n");
    }
    printf("Super, gewonnen!\n");
    return 0;
}
