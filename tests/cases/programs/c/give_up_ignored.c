#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void row(const char *name, int n)
{
    printf("%s: %d ", name, n);
    while (n-- > 0)
        putchar('*');
    putchar('\n');
}

int main(void)
{
    int low = 0, high = 0, won = 0, guess = 0;
    srand(time(0));
    int secret = rand() % 32 + 1;
    puts("Guess the number between 1 and 32, or enter -1 to give up.");
    while (!won) {
        printf("Your guess: ");
        scanf("%d", &guess);
        if (guess < secret) {
            puts("Your guess is too low.");
            low++;
        } else if (guess > secret) {
            puts("Your guess is too high.");
            high++;
        } else if (guess == -1) {
            printf("You gave up. The number was %d.\n", secret);
            break;
        } else {
            puts("You've guessed correct!");
            won = 1;
        }
    }
    printf("Total guesses: %d\n", low + high + won);
    row("Too low", low);
    row("Too high", high);
    return 0;
}
