#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void game(void)
{
    srand(time(NULL));
    int x = 1 + rand() % 1000;
    int guess = 0;

    puts("Guess a number between 1 and 1000.");
    do {
        printf("Your guess: ");
        scanf("%d", &guess);
        if (guess != x)
            puts(guess < x ? "Too low. Try again." : "Too high. Try again.");
    } while (guess != x);
    puts("Congratulations. You guessed the number!");
}

int main(void)
{
    char c = 'n';
    do {
        game();
        printf("Play again (Y/N)? ");
        scanf(" %c", &c);
    } while (c == 'y' || c == 'Y');
    return 0;
}
