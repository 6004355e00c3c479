#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int versuche = 0;

void spiel()
{
    int ziel = rand() % 50 + 1, zahl = 0;
    cout << "Neue Runde: Zahl zwischen 1 und 50." << endl;
    while (zahl != ziel) {
        cout << "Zahl eingeben: ";
        cin >> zahl;
        versuche++;
        if (zahl < ziel) cout << "Zu klein!" << endl;
        if (zahl > ziel) cout << "Zu groß!" << endl;
    }
    cout << "Erraten! Für diese Zahl hast du " << versuche << " Versuche gebraucht." << endl;
}

int main()
{
    srand(time(0));
    char antwort = 'n';
    do {
        spiel();
        cout << "Noch einmal? [j/n] ";
        cin >> antwort;
    } while (antwort == 'j');
}
