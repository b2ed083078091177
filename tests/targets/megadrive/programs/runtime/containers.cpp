#include <algorithm>
#include <any>
#include <cmath>
#include <cstdio>
#include <deque>
#include <forward_list>
#include <functional>
#include <list>
#include <map>
#include <math.h>
#include <memory>
#include <numeric>
#include <queue>
#include <ranges>
#include <set>
#include <stack>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#include <version>

#if defined __cpp_lib_format || defined __cpp_lib_filesystem || !defined __cpp_lib_erase_if
#error "<version> does not say what the library has"
#endif

static void show(const char *name, const auto &numbers)
{
    std::string line = name;
    for (int number : numbers)
        line += ' ' + std::to_string(number);
    std::puts(line.c_str());
}

struct Noisy {
    ~Noisy() { std::puts("gone"); }
};

#if __cpp_exceptions
static void report(void (*failure)())
{
    try {
        failure();
    } catch (const std::logic_error &error) {
        std::logic_error copy = error;
        std::printf("logic: %.22s\n", copy.what());
    } catch (const std::exception &error) {
        std::puts(error.what());
    }
}
#endif

int main()
{
    std::vector<int> numbers(9);
    std::iota(numbers.begin(), numbers.end(), 1);
    numbers.insert(numbers.begin() + 2, {40, 30});
    std::erase(numbers, 5);
    std::stable_sort(numbers.begin(), numbers.end(), [](int a, int b) { return a % 3 < b % 3; });
    show("vector", numbers);

    std::deque<int> both_ends;
    for (int count = 0; count < 300; count++)
        count % 2 ? both_ends.push_front(count) : both_ends.push_back(count);
    show("deque", both_ends | std::views::drop(148) | std::views::take(4));

    std::list<int> list(numbers.begin(), numbers.begin() + 4);
    list.sort(std::greater());
    show("list", list);
    show("forward_list", std::forward_list{1, 2});
    show("set", std::multiset{3, 1, 3, 2});
    std::priority_queue<int> queue(numbers.begin(), numbers.end());
    show("tops", std::array{queue.top(), std::stack<int>(both_ends).top()});

    std::map<std::string, int> ordered;
    std::unordered_map<std::string, int> hashed;
    for (int count = 0; count < 100; count++)
        hashed["a long key, number " + std::to_string(count % 40)] += ordered[std::to_string(count % 3)]++;
    ordered.erase("1");
    show("maps", std::array{int(hashed.size()), hashed.at("a long key, number 7"), ordered.begin()->second, int(ordered.size())});
    show("unordered_set", std::array{int(std::unordered_set{1, 2, 2, 3}.size())});

    std::string text = "twelve is 12.5";
    text.replace(0, 6, "a dozen and a half, or so,");
    std::printf("%s %d %s\n", text.c_str(), std::stoi(text.substr(text.find('1'))), std::to_string(std::stod("2.25") * 2).c_str());

    auto shared = std::make_shared<Noisy>();
    std::weak_ptr<Noisy> weak = shared;
    std::function<long()> users = [held = std::move(shared)] { return held.use_count(); };
    std::printf("users %ld\n", users());
    users = nullptr;
    std::printf("expired %d, any %d\n", weak.expired(), *std::any_cast<int>(std::make_unique<std::any>(7).get()));

    volatile float side = 3;
    std::printf("maths %g %g %d\n", std::hypot(side, 4.0f), std::abs(-side) + std::pow(side, 2), std::isnan(std::sqrt(-side)));

#if __cpp_exceptions
    report([] { (void)std::vector<int>(2).at(5); });
    report([] { (void)std::stoi("many"); });
    report([] { std::function<void()>()(); });
    report([] { static std::vector<char> kept(100'000); });
    report([] { throw std::range_error(std::string("too far")); });
#endif
    return ordered.at("missing");
}
