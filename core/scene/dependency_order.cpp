#include "core/scene/dependency_order.h"

#include <limits>
#include <unordered_map>

namespace nearside {

// Tarjan's strongly connected components, with the recursion on a stack of our own.
void visitInDependencyOrder(std::span<const Slot> lines, const std::function<Dependencies(Slot)>& dependenciesOf,
                            const std::function<void(std::span<Slot>)>& visit)
{
    constexpr std::size_t visited = std::numeric_limits<std::size_t>::max();
    constexpr std::size_t unseen = visited - 1;
    struct Call {
        std::size_t position; ///< In `open`.
        std::size_t lowest;   ///< The lowest position that it is known to reach.
        Dependencies dependencies;
        std::size_t next = 0;
    };
    std::unordered_map<Slot, std::size_t> positions;
    for (const Slot line : lines)
        positions.emplace(line, unseen);
    std::vector<Slot> open;
    std::vector<Call> calls;
    const auto enter = [&](Slot line) {
        positions[line] = open.size();
        calls.push_back({open.size(), open.size(), dependenciesOf(line)});
        open.push_back(line);
    };
    const auto leave = [&] {
        const Call call = calls.back();
        calls.pop_back();
        if (call.lowest < call.position) {
            calls.back().lowest = std::min(calls.back().lowest, call.lowest);
            return;
        }
        const auto ring = std::span(open).subspan(call.position);
        for (const Slot line : ring)
            positions[line] = visited;
        visit(ring);
        open.resize(call.position);
    };

    for (const Slot first : lines) {
        if (positions[first] == unseen)
            enter(first);
        while (!calls.empty()) {
            Call& call = calls.back();
            if (call.next == call.dependencies.size()) {
                leave();
                continue;
            }
            const auto dependency = call.dependencies[call.next++];
            const auto found = dependency ? positions.find(*dependency) : positions.end();
            if (found != positions.end() && found->second == unseen)
                enter(*dependency);
            else if (found != positions.end())
                call.lowest = std::min(call.lowest, found->second);
        }
    }
}

} // namespace nearside
