#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main()
{
    srand(static_cast<unsigned>(time(0)));
    int num = rand() % 10 + 1;
    int x = 0;
    cout << "[num=" << num << "]" << endl;
    cout << "Type a number between 1 and 10" << endl;
    cin >> x;
    while (x != num) {
        if (x < num)
            cout << "My number is greater than " << x << endl;
        else
            cout << "My number is less than " << x << endl;
        cin >> x;
    }
    cout << "My number is " << x << ", you win" << endl;
    system("pause");
    return 0;
}
