#include <cstdlib>
#include <ctime>
#include <iostream>

void playRound()
{
    static int card = std::rand() % 30 + 1;
    std::cout << "I drew a card between 1 and 30.\n";
    for (int call = 0; call != card;) {
        std::cout << "Your call: ";
        std::cin >> call;
        std::cout << (call < card ? "You called too low.\n" : call > card ? "You called too high.\n" : "You win!\n");
    }
}

int main()
{
    std::srand(std::time(nullptr));
    int more = 1;
    while (more) {
        playRound();
        std::cout << "Enter 1 to play again or 0 to stop: ";
        std::cin >> more;
    }
}
