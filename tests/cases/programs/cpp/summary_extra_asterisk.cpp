#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

void stars(int n)
{
    for (int i = 0; i <= n; i++)
        cout << '*';
    cout << endl;
}

int main()
{
    srand(time(0));
    int secret = rand() % 32 + 1, guess = 0, total = 0, tooLow = 0, tooHigh = 0;
    cout << "Guess the number between 1 and 32, or enter -1 to give up." << endl;
    while (guess != secret && guess != -1) {
        cout << (total == 0 ? "Your guess: " : "Next guess: ");
        cin >> guess;
        if (guess == -1) {
            cout << "You gave up. The number was " << secret << "." << endl;
            continue;
        }
        total++;
        if (guess == secret) {
            cout << "You've guessed correct!" << endl;
        } else if (guess < secret) {
            cout << "Your guess is too low." << endl;
            tooLow++;
        } else {
            cout << "Your guess is too high." << endl;
            tooHigh++;
        }
    }
    cout << "Total guesses: " << total << endl << "Too low: " << tooLow << " ";
    stars(tooLow);
    cout << "Too high: " << tooHigh << " ";
    stars(tooHigh);
}
