#include <iostream>
#include <random>
#include <set>
#include <sstream>
#include <string>

int main()
{
    std::mt19937 gen(std::random_device{}());
    std::string line;
    do {
        int secret = gen() % 32 + 1, n = 0;
        std::set<int> tried;
        std::cout << "Pick a number from 1 to 32 (0 quits).\n";
        while (n != secret) {
            std::cout << ">> ";
            if (!std::getline(std::cin, line))
                return 0;
            if (!(std::istringstream(line) >> n))
                std::cout << "Pardon?\n";
            else if (n == 0)
                return 0;
            else if (!tried.insert(n).second)
                std::cout << "You had that one already, so it is free.\n";
            else if (n != secret)
                std::cout << (n < secret ? "Missed, too low.\n" : "Missed, too high.\n");
        }
        if (tried.size() == 1)
            std::cout << "Unbelievable, right on the first try!\n";
        else
            std::cout << "Right, after " << tried.size() << " tries. "
                      << (tried.size() <= 5 ? "Sharp!" : "Practice helps.") << '\n';
        std::cout << "Would you like another game? ";
        std::getline(std::cin, line);
    } while (line == "yes" || line == "y");
}
