#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main()
{
    srand(time(0));
    const int zahl = 1 + rand() % 32;
    int unten = 0, oben = 0, gesamt = 0, tipp = 0;
    cout << "Rate die Zahl zwischen 1 und 32, mit -1 gibst du auf.\n";
    while (tipp != zahl) {
        cout << "Dein Tipp: ";
        cin >> tipp;
        if (tipp == -1) {
            cout << "Aufgegeben. Die Zahl war " << zahl << ".\n";
            break;
        }
        gesamt++;
        unten += tipp < zahl;
        oben += tipp > zahl;
        cout << "Dein Tipp ist " << (tipp < zahl ? "zu niedrig." : tipp > zahl ? "zu hoch." : "richtig!") << '\n';
    }
    cout << "Versuche insgesamt: " << gesamt << '\n'
         << "Zu niedrig: " << unten << ' ' << string(unten, '*') << '\n'
         << "Zu hoch: " << oben << ' ' << string(oben, '*') << '\n';
}
