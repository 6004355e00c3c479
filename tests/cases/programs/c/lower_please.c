#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void main()
{
    int n, g = 0, k;
    srand((unsigned) time(NULL));
    n = rand() % 100 + 1;
    for (k = 0; g != n; k++) {
        printf("Say a number between 1 and 100\n");
        scanf("%d", &g);
        if (g > n)
            printf("Lower number please!\n");
        else if (g < n)
            printf("Higher number please!\n");
    }
    printf("Bingo, %d attempts in all\n", k);
}
