#include <cstdlib>
#include <ctime>
#include <iostream>

int main()
{
    std::srand(std::time(0));
    int secret = std::rand() % 100 + 1, guess = 0, n = 0;
    std::cout << "Guess the secret number between 1 and 100\n";
    while (guess != secret) {
        std::cout << "Your guess: ";
        std::cin >> guess;
        std::cout << "Your guess #" << ++n << " was "
                  << (guess < secret ? "low" : guess > secret ? "high" : "correct") << '\n';
    }
    std::cout << "Congratulations!\nYou got the right number in " << n << " guesses.\n";
}
