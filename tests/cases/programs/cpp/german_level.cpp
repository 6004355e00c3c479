#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main()
{
    srand(time(nullptr));
    int stufe = 0;
    cout << "Stufe 1: bis 10\nStufe 2: bis 25\nStufe 3: bis 500\nWelche Stufe? ";
    cin >> stufe;
    int grenze = stufe == 1 ? 10 : stufe == 2 ? 25 : 500;
    int zahl = rand() % grenze + 1, tipp = 0, versuche = 0;
    do {
        cout << "Tipp (1-" << grenze << "): ";
        cin >> tipp;
        ++versuche;
        if (tipp < zahl) cout << "Rate höher!\n";
        else if (tipp > zahl) cout << "Rate niedriger!\n";
    } while (tipp != zahl);
    cout << "Geschafft, im " << versuche << ". Versuch!\n";
}
