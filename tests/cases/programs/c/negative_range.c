#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    srand(time(NULL));
    int degrees = rand() % 21 - 10;
    int t;

    puts("Guess the temperature, between -10 and 10.");
    for (;;) {
        if (scanf("%d", &t) != 1) {
            puts("Not a number, so we stop here.");
            return 0;
        }
        if (t == degrees) {
            puts("Correct, you should do the forecast.");
            return 0;
        }
        puts(t < degrees ? "too low" : "too high");
    }
}
