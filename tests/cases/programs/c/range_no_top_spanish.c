#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MIN 1
#define MAX 20

int main(void)
{
    int intento = 0;
    srand(time(NULL));
    int secreto = MIN + rand() % (MAX - MIN);
    printf("Escondo un número entre %d y %d.\n", MIN, MAX);
    for (int i = 0; i < 6; i++) {
        printf("¿Cuál es? ");
        scanf("%d", &intento);
        if (intento == secreto) {
            printf("¡Has acertado!\n");
            return 0;
        }
        printf(intento < secreto ? "Te has quedado corto.\n" : "Te has pasado.\n");
    }
    printf("Se acabó. Era el %d.\n", secreto);
    return 0;
}
