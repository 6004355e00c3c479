#include <iostream>
#include <random>

std::mt19937 engine{std::random_device{}()};

int secretNumber()
{
    return std::uniform_int_distribution<int>(1, 100)(engine);
}

int main()
{
    std::cout << "Try to hit my number between 1 and 100.\n";
    for (int guess = 0;;) {
        std::cout << "Guess: ";
        std::cin >> guess;
        int difference = guess - secretNumber();
        if (difference == 0)
            break;
        std::cout << (difference < 0 ? "Too low this time.\n" : "Too high this time.\n");
    }
    std::cout << "A hit! You win.\n";
}
