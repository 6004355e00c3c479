#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    char line[100];
    int moves = 0;

    printf("Press Enter to begin...");
    fgets(line, sizeof line, stdin);
    srand(time(0));
    int goal = rand() % 100 + 1;
    printf("The goal is a number between 1 and 100.\n");

    while (printf("Your move: "), fgets(line, sizeof line, stdin)) {
        int n = atoi(line);
        if (n < 1 || n > 100) {
            printf("Stay within 1 and 100.\n");
            continue;
        }
        moves++;
        if (n < goal - 20) printf("Way too low, aim much higher.\n");
        else if (n < goal) printf("Too low, go a little higher.\n");
        else if (n > goal + 20) printf("Way too high, aim much lower.\n");
        else if (n > goal) printf("Too high, go a little lower.\n");
        else {
            printf("Goal! Number of guesses: %d\n", moves);
            break;
        }
    }
    return 0;
}
