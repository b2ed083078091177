#include <iostream>

int main()
{
    std::cout << "Hello from @NAME@!\n";
}
