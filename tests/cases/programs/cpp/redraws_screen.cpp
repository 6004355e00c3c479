#include <iostream>
#include <random>
#include <string>
#include <vector>

int main()
{
    std::random_device device;
    std::mt19937 twister(device());
    int secret = std::uniform_int_distribution<>(1, 30)(twister);
    std::vector<int> earlier;

    for (;;) {
        std::cout << "\033[2J\033[H== Guess a number between 1 and 30 ==\n";
        for (int n : earlier)
            std::cout << "  " << n << (n < secret ? " was too low\n" : " was too high\n");
        std::cout << "Next: ";
        std::string line;
        std::getline(std::cin, line);
        int n = std::stoi(line);
        if (n == secret)
            break;
        earlier.push_back(n);
    }
    std::cout << "\033[32mSolved with " << earlier.size() + 1 << " guesses.\033[0m\n";
}
