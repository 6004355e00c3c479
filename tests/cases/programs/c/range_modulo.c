#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int chosen, input = -5;
    srand(time(0));
    chosen = rand() % 100;
    printf("The computer chose a number between 1 and 100.\n");
again:
    printf("Which one? ");
    scanf("%d", &input);
    if (input != chosen) {
        printf("The number is %s.\n", input < chosen ? "bigger" : "smaller");
        goto again;
    }
    printf("Right, good job.\n");
    return 0;
}
