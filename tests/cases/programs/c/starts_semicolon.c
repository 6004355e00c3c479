#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int guess = 0;
    srand(time(0));
    int secret = rand() % 10 + 1
    while (guess != secret) {
        printf("Guess (1-10): ");
        scanf("%d", &guess);
        puts(guess < secret ? "Too low" : guess > secret ? "Too high" : "Right");
    }
    return 0;
}
