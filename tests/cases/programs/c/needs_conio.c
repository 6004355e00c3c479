#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int a, b = 0;
    srand(time(0));
    a = rand() % 100 + 1;
    while (a != b) {
        printf("Enter a number (1-100): ");
        scanf("%d", &b);
        printf(b < a ? "Too low\n" : b > a ? "Too high\n" : "You win\n");
    }
    getch();
    return 0;
}
