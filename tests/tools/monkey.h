#pragma once

#include "tests/tools/driver.h"

#include <random>

namespace nearside::testing {

/// Uses an editor at random, in the same way for the same seed. It aims at handles and elements more than at nothing,
/// and breaks into its own gestures with keys and commands.
class Monkey {
public:
    Monkey(Driver& driver, unsigned seed);

    /// Does one thing, and returns its name.
    std::string act();

private:
    struct Habit {
        const char* name;
        int weight;
        std::function<void()> act;
    };

    [[nodiscard]] std::vector<Habit> pointerHabits();
    [[nodiscard]] std::vector<Habit> keyHabits();
    [[nodiscard]] std::vector<Habit> commandHabits();
    [[nodiscard]] std::vector<Habit> partHabits();
    [[nodiscard]] std::vector<Habit> pageHabits();

    /// From 0 up to `limit`.
    std::size_t below(std::size_t limit) { return random_() % limit; }
    bool oneIn(std::size_t times) { return below(times) == 0; }
    template <class Items>
    auto anyOf(const Items& items)
    {
        return items[below(items.size())];
    }
    Point anywhere();
    Point somewhere();
    Point onAHandle();
    Qt::KeyboardModifiers someKeys();
    Vector someDirection();
    void drag(Point from);

    Driver& driver_;
    Editor& editor_;
    std::mt19937 random_;
    std::vector<Habit> habits_; ///< Each as many times as its weight.
};

} // namespace nearside::testing
