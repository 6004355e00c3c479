#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int left = 5, guess = 0;
    srand(time(NULL));
    int secret = rand() % 100 + 1;

    printf("You have 5 chances to find a number between 1 and 100.\n");
    while (1) {
        printf("Chance %d:", 6 - left);
        scanf("%d", &guess);
        if (guess == secret) {
            printf("You beat me!\n");
            return 0;
        }
        if (--left == 0) {
            printf("I beat you. My number: %d\n", secret);
            return 0;
        }
        printf("%d is too %s, %d %s left.\n", guess, guess < secret ? "low" : "high",
               left, left == 1 ? "chance" : "chances");
    }
}
