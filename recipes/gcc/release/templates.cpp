// Work for the C++ compiler's profile: the library's templates, as a game might use them. It is never run.
#include <algorithm>
#include <array>
#include <expected>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>
#include <tuple>
#include <variant>

template <class T> struct Vector {
    T x, y;

    constexpr Vector operator+(Vector other) const { return {T(x + other.x), T(y + other.y)}; }
    constexpr Vector operator*(T scale) const { return {T(x * scale), T(y * scale)}; }
    constexpr auto operator<=>(const Vector &) const = default;
};

template <class T> struct Actor {
    Vector<T> place, speed;
    int health;
    std::string_view name;
};

struct Behaviour {
    virtual ~Behaviour() = default;
    virtual int act(int frame) = 0;
};

template <class Action> struct Scripted : Behaviour {
    Action action;

    explicit Scripted(Action given) : action(std::move(given)) {}
    int act(int frame) override { return std::invoke(action, frame); }
};

template <class... Cases> struct Overloaded : Cases... {
    using Cases::operator()...;
};

constexpr auto squares = [] {
    std::array<unsigned, 512> table{};
    std::iota(table.begin(), table.end(), 0u);
    std::ranges::transform(table, table.begin(), [](unsigned n) { return n * n % 509; });
    std::ranges::sort(table);
    return table;
}();

template <class T> struct World {
    using Event = std::variant<Vector<T>, std::string_view, std::tuple<int, T>, std::optional<Actor<T>>>;

    std::span<Actor<T>> actors;
    std::unique_ptr<Behaviour> behaviour;

    std::expected<Actor<T> *, std::string_view> find(std::string_view name)
    {
        auto found = std::ranges::find(actors, name, &Actor<T>::name);
        if (found == actors.end())
            return std::unexpected(name.substr(0, 8));
        return &*found;
    }

    int handle(const Event &event)
    {
        auto health = [](auto found) { return found ? (*found)->health : 0; };
        Overloaded cases{
            [&](Vector<T> to) { return int(std::ranges::count(actors, to, &Actor<T>::place)); },
            [&](std::string_view name) { return health(find(name)); },
            [](std::tuple<int, T> blow) { return int(std::apply(std::multiplies{}, blow)); },
            [](std::optional<Actor<T>> born) { return born ? born->health : -1; },
        };
        return std::visit(cases, event);
    }

    int step(std::span<const Event> events, T time)
    {
        for (auto &actor : actors | std::views::filter([](auto &it) { return it.health > 0; }) | std::views::take(80))
            actor.place = actor.place + actor.speed * time;
        std::ranges::sort(actors, {}, &Actor<T>::place);
        auto script = [this](int frame) { return int(squares[frame & 511] + actors.size()); };
        behaviour.reset(new Scripted(script));
        auto results = events | std::views::reverse | std::views::transform(std::bind_front(&World::handle, this));
        return std::accumulate(results.begin(), results.end(), behaviour->act(int(time)), std::plus{});
    }
};

template struct World<short>;
template struct World<int>;
template struct World<float>;
