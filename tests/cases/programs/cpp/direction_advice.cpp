#include <cstdlib>
#include <ctime>
#include <iostream>

int main()
{
    std::srand(std::time(nullptr));
    int prize = std::rand() % 60 + 1;
    int door = 0;
    std::cout << "The prize is behind a door between 1 and 60.\n";
    while (door != prize) {
        std::cout << "Door number: ";
        std::cin >> door;
        if (door < prize)
            std::cout << "Try a lower number.\n";
        else if (door > prize)
            std::cout << "Try a higher number.\n";
    }
    std::cout << "You win the prize!\n";
}
