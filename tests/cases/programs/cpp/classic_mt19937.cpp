#include <iostream>
#include <random>
#include <string>

int readNumber()
{
    int n;
    while (std::cout << "Enter your guess: ", !(std::cin >> n)) {
        if (std::cin.eof())
            std::exit(0);
        std::cin.clear();
        std::cin.ignore(10000, '\n');
        std::cout << "I only understand numbers.\n";
    }
    return n;
}

int main()
{
    std::mt19937 engine{std::random_device{}()};
    std::uniform_int_distribution<int> pick{1, 100};
    std::string reply;
    std::cout << "****** HI-LO 2.0 ******\n";
    do {
        const int secret = pick(engine);
        int count = 1;
        std::cout << "A new number between 1 and 100 is waiting.\n";
        for (int n; (n = readNumber()) != secret; ++count)
            std::cout << "That one is too " << (n < secret ? "low" : "high") << ".\n";
        std::cout << "Correct! No. of tries: " << count << "\nOne more game (y/n)? ";
    } while (std::cin >> reply && (reply[0] == 'y' || reply[0] == 'Y'));
}
