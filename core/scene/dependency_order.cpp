#include "core/scene/dependency_order.h"

#include <limits>
#include <unordered_map>

namespace nearside {

// Tarjan's strongly connected components, with the recursion on a stack of our own.
void visitInDependencyOrder(std::span<const Slot> elements, const std::function<std::vector<Slot>(Slot)>& inputsOf,
                            const std::function<void(std::span<Slot>)>& visit)
{
    constexpr std::size_t visited = std::numeric_limits<std::size_t>::max();
    constexpr std::size_t unseen = visited - 1;
    struct Call {
        std::size_t position; ///< In `open`.
        std::size_t lowest;   ///< The lowest position that it is known to reach.
        std::vector<Slot> inputs;
        std::size_t next = 0;
    };
    std::unordered_map<Slot, std::size_t> positions;
    for (const Slot element : elements)
        positions.emplace(element, unseen);
    std::vector<Slot> open;
    std::vector<Call> calls;
    const auto enter = [&](Slot element) {
        positions[element] = open.size();
        calls.push_back({open.size(), open.size(), inputsOf(element)});
        open.push_back(element);
    };
    const auto leave = [&] {
        const Call call = std::move(calls.back());
        calls.pop_back();
        if (call.lowest < call.position) {
            calls.back().lowest = std::min(calls.back().lowest, call.lowest);
            return;
        }
        const auto ring = std::span(open).subspan(call.position);
        for (const Slot element : ring)
            positions[element] = visited;
        visit(ring);
        open.resize(call.position);
    };

    for (const Slot first : elements) {
        if (positions[first] == unseen)
            enter(first);
        while (!calls.empty()) {
            Call& call = calls.back();
            if (call.next == call.inputs.size()) {
                leave();
                continue;
            }
            const Slot input = call.inputs[call.next++];
            const auto found = positions.find(input);
            if (found != positions.end() && found->second == unseen)
                enter(input);
            else if (found != positions.end())
                call.lowest = std::min(call.lowest, found->second);
        }
    }
}

} // namespace nearside
