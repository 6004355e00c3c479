#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int guess = 0;
    srand(time(NULL));
    int number = rand() + 1;
    while (guess != number) {
        printf("Guess my number (1-50): ");
        if (scanf("%d", &guess) != 1)
            return 0;
        puts(guess < number ? "Too small" : guess > number ? "Too big" : "Correct");
    }
    return 0;
}
