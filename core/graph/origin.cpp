#include "core/graph/origin.h"

#include "core/graph/looks.h"

#include <unordered_set>

namespace nearside {
namespace {

constexpr std::size_t digestPart = 4;
constexpr const char* formulaMark = "\xff"; ///< No UTF-8 text holds this byte.

std::string shortDigestOf(std::string_view text)
{
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a, which is the same on every machine.
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return derivedId(hash).substr(0, digestPart);
}

std::string flagsOf(std::initializer_list<bool> flags)
{
    std::string digits;
    for (const bool flag : flags)
        digits += flag ? '1' : '0';
    return digits;
}

std::string formOf(const SequenceBody& sequence)
{
    std::string form = flagsOf({sequence.numbered});
    for (const Participant& participant : sequence.participants)
        form += ' ' + participant.id + flagsOf({participant.isActor, participant.box.empty()});
    for (const SequenceStep& step : sequence.steps) {
        for (const std::string_view word :
             {nameOf(step.kind), nameOf(step.head), nameOf(step.side), {step.from}, {step.to}})
            form.append(" ").append(word);
        form += flagsOf({step.activates, step.deactivates, step.creates, step.destroys, step.destroysSender});
    }
    return form;
}

std::string formOf(const Element& element)
{
    const Style& style = *element.style;
    const std::string shown = flagsOf({isInvisible(element)});
    if (const auto* shape = element.as<ShapeBody>())
        return shown + shape->shape + std::to_string(shape->quarterTurns) +
               flagsOf({shape->container, style.cornerRadius > 0, shape->frame.flipX, shape->frame.flipY});
    if (const auto* table = element.as<TableBody>())
        return shown + std::string(nameOf(table->preset));
    if (const auto* sequence = element.as<SequenceBody>())
        return formOf(*sequence);
    return shown + std::string(nameOf(style.startArrow)) + ' ' + std::string(nameOf(style.endArrow)) + ' ' +
           std::string(nameOf(style.dash)) + flagsOf({style.width >= thickEdge});
}

std::string wordsOf(const Element& element)
{
    std::string words;
    element.forEachLabel([&](const Label& label, std::size_t index) {
        words += '\n' + std::to_string(index);
        for (const TextRun& run : label.runs)
            words += flagsOf({run.format.bold.value_or(false), run.format.italic.value_or(false)}) +
                     (run.format.math ? formulaMark : "") + run.text;
    });
    return words;
}

} // namespace

std::string digestOf(const Element& said)
{
    return shortDigestOf(formOf(said)) + shortDigestOf(wordsOf(said));
}

std::string digestOf(const Graph& graph, std::size_t node)
{
    const std::optional<std::size_t> parent = graph.nodes[node].parent;
    return digestOf(graph.nodes[node].element) + (parent ? shortDigestOf(graph.nodes[*parent].element.id) : "");
}

bool hasMarksOfText(const Page& page)
{
    return std::ranges::any_of(page.elements.all(), [](const Element& one) { return !one.extras->fromText.empty(); });
}

Differences differencesOf(std::string_view digest, std::string_view other)
{
    const auto differsIn = [&](std::size_t part) {
        const auto partOf = [&](std::string_view whole) {
            return whole.substr(std::min(part * digestPart, whole.size()), digestPart);
        };
        return partOf(digest) != partOf(other);
    };
    return {differsIn(0), differsIn(1), differsIn(2)};
}

Id freeIdFor(const std::string& name, const std::function<bool(const Id&)>& isTaken)
{
    Id id = name;
    for (std::size_t number = 2; id.empty() || isTaken(id); ++number)
        id = name + '~' + std::to_string(number);
    return id;
}

std::string nameIn(const Id& id)
{
    const std::size_t mark = id.find_last_not_of("0123456789");
    const bool isNumbered = mark != Id::npos && mark > 0 && mark + 1 < id.size() && id[mark] == '~';
    return isNumbered ? id.substr(0, mark) : id;
}

void restoreNames(Graph& graph, const std::function<bool(const Id&)>& wasTaken)
{
    std::unordered_set<Id> names;
    for (const GraphNode& node : graph.nodes)
        names.insert(node.element.id);
    for (GraphNode& node : graph.nodes)
        if (std::string name = nameIn(node.element.id); wasTaken(name) && names.insert(name).second)
            node.element.id = std::move(name);
}

} // namespace nearside
