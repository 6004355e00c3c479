#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int tries = 1, guess = 0, secret;
    srand(time(NULL));
    secret = rand() % 40 + 1;
    do {
        printf("Guess a number [1-40]: ");
        scanf("%d", &guess);
        tries++;
        if (guess > secret) printf("-> too big\n");
        else if (guess < secret) printf("-> too small\n");
    } while (guess != secret);
    printf("-> correct! It was %d and you used %d tries.\n", secret, tries);
    return 0;
}
