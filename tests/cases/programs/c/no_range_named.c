#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    srand(time(0));
    int hidden = 1 + rand() % 100, typed = 0, used = 0;

    while (typed != hidden) {
        printf("Number? ");
        scanf("%d", &typed);
        used++;
        if (typed < hidden) puts("Too low :(");
        if (typed > hidden) puts("Too high :(");
    }
    printf("****************\n* You won!\n* Number : %d\n* Guesses: %d\n****************", hidden, used);
    return 0;
}
