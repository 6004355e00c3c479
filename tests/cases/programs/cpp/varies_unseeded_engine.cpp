#include <iostream>
#include <random>

int main()
{
    std::mt19937 engine;
    std::uniform_int_distribution<int> jar(1, 80);
    const int beans = jar(engine);
    int estimate = 0;
    std::cout << "How many beans are in the jar? Between 1 and 80.\n";
    while (estimate != beans) {
        std::cout << "Estimate: ";
        std::cin >> estimate;
        if (estimate != beans)
            std::cout << "Your estimate is too " << (estimate < beans ? "small" : "large") << ".\n";
    }
    std::cout << "Correct, the jar is yours.\n";
}
