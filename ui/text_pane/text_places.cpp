#include "ui/text_pane/text_places.h"

#include "core/base/utf8.h"

namespace nearside {

std::optional<Mentioned> mentionedAt(const Graph& graph, std::string_view text, std::size_t cursor)
{
    const std::size_t lineStart = text.substr(0, cursor).rfind('\n') + 1;
    const std::size_t lineEnd = std::min(text.find('\n', cursor), text.size());
    std::optional<Mentioned> best;
    std::pair<std::size_t, std::size_t> least;
    const auto consider = [&](Mentioned mentioned, TextRange range) {
        if (range.from == range.to || range.to <= lineStart || range.from > lineEnd)
            return;
        // What the cursor has just passed is nearer than what lies ahead, since that is what is being typed.
        const std::size_t distance =
            cursor < range.from ? lineEnd + range.from - cursor : cursor - std::min(cursor, range.to);
        const std::pair rank(distance, range.to - range.from);
        if (!best || rank < least) {
            best = mentioned;
            least = rank;
        }
    };
    for (std::size_t node = 0; node < graph.nodes.size() && graph.parts.empty(); ++node)
        for (const TextRange& mention : graph.nodes[node].mentions)
            consider({Mentioned::What::Node, node}, mention);
    for (std::size_t edge = 0; edge < graph.edges.size(); ++edge)
        consider({Mentioned::What::Edge, edge}, graph.edges[edge].mention);
    for (std::size_t part = 0; part < graph.parts.size(); ++part)
        consider({Mentioned::What::Part, part}, graph.parts[part]);
    return best;
}

TextRange wordAt(std::string_view text, std::size_t offset)
{
    constexpr std::string_view spaces = " \t\r\n";
    offset = std::min(offset, text.size());
    const std::size_t end = std::min(text.find_first_of(spaces, offset), text.size());
    if (end > offset)
        return {offset, end};
    const std::size_t last = text.substr(0, offset).find_last_not_of(spaces) + 1;
    return {text.substr(0, last).find_last_of(spaces) + 1, last};
}

std::vector<int> positionsOfBytes(std::string_view text)
{
    std::vector<int> positions{0};
    for (const char letter : text) {
        // Only the first byte of a character counts, and twice if UTF-16 needs a pair for it.
        const auto byte = static_cast<unsigned char>(letter);
        positions.push_back(positions.back() + (!startsCharacter(letter) ? 0 : byte >= 0xf0 ? 2 : 1));
    }
    return positions;
}

} // namespace nearside
