#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int number, entry = 0;
    srand(time(NULL));
    number = rand() % 50 + 1;
    printf("Find the number between 1 and 50.\n");
    do {
        printf("Entry: ");
        scanf("%d", &entry);
        if (entry < number)
            printf("Your entry is too low.\n");
        else if (entry > number)
            printf("Your entry is too low.\n");
        else
            printf("Your entry is correct!\n");
    } while (entry != number);
    return 0;
}
