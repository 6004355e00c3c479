#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    char more = 'y';
    srand(time(NULL));
    while (more == 'y' || more == 'Y') {
        int number = rand() % 1000 + 1, guess = 0;
        printf("Guess a number between 1 and 1000.\n");
        while (guess != number) {
            printf("Your guess: ");
            scanf("%d", &guess);
            if (guess < number) printf("Too low. Try again.\n");
            if (guess > number) printf("Too high. Try again.\n");
        }
        printf("Congratulations. You guessed the number!\nPlay again (Y/N)? ");
        scanf("%c", &more);
    }
    return 0;
}
