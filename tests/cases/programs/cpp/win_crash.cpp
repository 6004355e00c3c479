#include <cstdlib>
#include <ctime>
#include <iostream>
#include <vector>
using namespace std;

int main()
{
    srand(time(NULL));
    int number = rand() % 50 + 1, guess = 0;
    vector<int> guesses;
    cout << "I know a number between 1 and 50. Do you?" << endl;
    do {
        cout << "Answer: ";
        if (!(cin >> guess))
            return 0;
        guesses.push_back(guess);
        if (guess < number) cout << "Your answer is too low." << endl;
        if (guess > number) cout << "Your answer is too high." << endl;
    } while (guess != number);
    cout << "Congratulations, it was " << guesses.at(guesses.size()) << "!" << endl;
}
