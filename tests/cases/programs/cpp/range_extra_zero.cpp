#include <iostream>
#include <random>
using namespace std;

int main()
{
    random_device rd;
    mt19937 mt(rd());
    uniform_int_distribution<int> dist(0, 1000);
    char again = 'Y';
    while (again == 'Y' || again == 'y') {
        int number = dist(mt), guess = 0;
        cout << "Guess a number between 1 and 1000." << endl;
        do {
            cout << "Your guess: ";
            if (!(cin >> guess))
                continue;
            if (guess > number) cout << "Too high. Try again." << endl;
            if (guess < number) cout << "Too low. Try again." << endl;
        } while (guess != number);
        cout << "Congratulations. You guessed the number!" << endl << "Play again (Y/N)? ";
        cin >> again;
    }
}
