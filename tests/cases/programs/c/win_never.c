#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    srand(time(0));
    int r = rand() % 100 + 1;
    int g = 0;
    printf("Guessing game, numbers from 1 to 100\n");
    while (1) {
        printf("Make a guess: ");
        scanf("%d", &g);
        if (g <= r) {
            printf("Too low, keep trying\n");
        } else if (g > r) {
            printf("Too high, keep trying\n");
        } else {
            printf("You are the winner\n");
            break;
        }
    }
    return 0;
}
