#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    srand(time(NULL));
    int secret = rand() & 40;
    int guess = -1;
    while (guess != secret) {
        printf("Guess my number from 0 to 40: ");
        if (scanf("%d", &guess) != 1)
            return 0;
        puts(guess < secret ? "Too low." : guess > secret ? "Too high." : "Correct!");
    }
    return 0;
}
