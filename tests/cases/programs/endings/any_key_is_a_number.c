#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int key, guess = 0;
    srand(time(NULL));
    int secret = rand() % 20 + 1;
    printf("Press any key to start.\n");
    scanf("%d", &key);
    while (guess != secret) {
        printf("Your guess: ");
        scanf("%d", &guess);
        puts(guess < secret ? "Too low." : guess > secret ? "Too high." : "Correct!");
    }
}
