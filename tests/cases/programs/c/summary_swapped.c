#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int side[2] = {0, 0}, total = 0, guess = 0;
    const char *label[2] = {"Too low", "Too high"};
    srand(time(NULL));
    int number = 1 + rand() % 32;
    printf("Guess the number between 1 and 32, or enter -1 to give up.\n");
    do {
        printf("Your guess: ");
        scanf("%d", &guess);
        if (guess == -1) {
            printf("You gave up. The number was %d.\n", number);
            break;
        }
        total++;
        if (guess == number) {
            printf("You've guessed correct!\n");
        } else {
            printf("Your guess is too %s.\n", guess < number ? "low" : "high");
            side[guess < number]++;
        }
    } while (guess != number);
    printf("Total guesses: %d\n", total);
    for (int i = 0; i < 2; i++) {
        printf("%s: %d ", label[i], side[i]);
        for (int j = 0; j < side[i]; j++)
            printf("*");
        printf("\n");
    }
    return 0;
}
