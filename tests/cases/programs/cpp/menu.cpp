#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

void play()
{
    int secret = rand() % 50 + 1, guess = 0, tries = 0;
    while (guess != secret) {
        cout << "Guess between 1 and 50: ";
        cin >> guess;
        tries++;
        if (guess < secret) cout << "Too low!" << endl;
        if (guess > secret) cout << "Too high!" << endl;
    }
    cout << "You won in " << tries << " tries." << endl;
}

int main()
{
    srand(time(0));
    while (true) {
        int choice = 0;
        cout << "\n1) Play\n2) Rules\n3) Quit\nChoice: ";
        cin >> choice;
        switch (choice) {
        case 1: play(); break;
        case 2: cout << "Find the number with as few tries as you can." << endl; break;
        case 3: return 0;
        default: cout << "No such choice." << endl;
        }
    }
}
