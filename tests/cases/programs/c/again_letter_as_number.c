#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int reply = 'y', given = 0;
    srand(time(NULL));
    while (reply != 'n') {
        int wanted = rand() % 50 + 1;
        printf("Guess my number, from 1 to 50: ");
        while (scanf("%d", &given), given != wanted)
            printf(given < wanted ? "Too low. Next guess: " : "Too high. Next guess: ");
        printf("Correct! Play again (y/n)? ");
        scanf("%d", &reply);
    }
}
