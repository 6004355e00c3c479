#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    char key;
    int guess;
    srand(time(NULL));
    int secret = rand() % 20;
    puts("Press any key to start.");
    scanf(" %c", &key);
    do {
        printf("Guess a number from 1 to 20: ");
        if (scanf("%d", &guess) != 1)
            return 0;
        puts(guess < secret ? "Too low." : guess > secret ? "Too high." : "You win!");
    } while (guess != secret);
}
