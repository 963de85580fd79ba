#include "ui/text_pane/text_repair.h"

#include "core/figure/outline.h"
#include "ui/text_pane/statements.h"

#include <QStringList>

namespace nearside {
namespace {

/// One round of edits.
class Repairer {
public:
    Repairer(const std::string& text, const Graph& graph, const PageText& model, const Mismatches::Keys& excused)
        : own_(text, graph), model_(model.text, model.graph), wrong_(graph, model.graph, excused)
    {}

    /// Takes out or replaces what is wrong. A mark stands where a line was, for what must be said again.
    std::string takeOut(Repair repair) &&
    {
        for (const std::size_t node : wrong_.nodes.extra)
            dropMentionsOf(node);
        for (const std::size_t node : wrong_.nodes.different)
            repair == Repair::InPlace ? replaceNode(node) : dropMentionsOf(node);
        for (const std::size_t edge : wrong_.edges.extra)
            dropStatement(own_.lines.lineAt(own_.graph.edges[edge].mention.from));
        for (const std::size_t edge : wrong_.edges.different) {
            const TextRange mention = own_.graph.edges[edge].mention;
            if (repair == Repair::InPlace && own_.graph.kind == GraphKind::Flowchart)
                own_.lines.replace(mention, model_.at(model_.graph.edges[*wrong_.edgePairs.otherOf(edge)].mention));
            else
                dropStatement(own_.lines.lineAt(mention.from));
        }
        if (dropsEdges_)
            dropLinkStyles();
        if (wrong_.title)
            takeTitle();
        if (wrong_.direction)
            takeDirection();
        return own_.lines.edited();
    }

    std::string putIn() &&
    {
        undescribed_.insert(wrong_.nodes.missing.begin(), wrong_.nodes.missing.end());
        for (const std::size_t node : wrong_.nodes.different)
            if (!isContainer(own_.graph.nodes[node].element))
                undescribed_.insert(*wrong_.nodePairs.otherOf(node));
        const bool isFlowchart = model_.graph.kind == GraphKind::Flowchart;
        std::set<std::size_t> wanted;
        for (const std::size_t node : std::set(undescribed_)) {
            for (const std::size_t line : model_.declarationsOf(node)) {
                wanted.insert(line);
                undescribed_.erase(node);
            }
        }
        for (const std::size_t edge : wrong_.edges.missing)
            if (!isFlowchart)
                wanted.insert(model_.lines.lineAt(model_.graph.edges[edge].mention.from));
        std::size_t copiedUpTo = 0;
        for (const std::size_t line : wanted) {
            if (line >= copiedUpTo)
                copyStatement(line);
            copiedUpTo = std::max(copiedUpTo, model_.lines.closerOf(line) + 1);
        }
        if (isFlowchart)
            addLinks();
        for (std::size_t line = 0; line < own_.lines.size(); ++line)
            if (own_.lines.words(line) == gapMark)
                own_.lines.drop(line);
        return own_.lines.edited();
    }

    std::string restyle() &&
    {
        const std::map<std::string, std::string> styles = model_.stylesOfNodes();
        for (const std::size_t node : wrong_.nodes.restyled) {
            const GraphNode& said = own_.graph.nodes[node];
            for (const TextRange& mention : said.mentions)
                if (const std::size_t line = own_.lines.lineAt(mention.from); own_.lines.startsWith(line, "style"))
                    own_.lines.drop(line);
            if (const auto css = styles.find(said.element.id); css != styles.end())
                append("style " + said.element.id + ' ' + css->second);
        }
        if (!wrong_.edges.restyled.empty())
            dropLinkStyles();
        for (std::size_t line = 0; line < model_.lines.size() && !wrong_.edges.restyled.empty(); ++line)
            if (model_.lines.startsWith(line, "linkStyle"))
                append(renumbered(model_.lines.words(line)));
        return own_.lines.edited();
    }

private:
    static constexpr std::string_view gapMark = "%% \x1f";

    void dropStatement(std::size_t line)
    {
        const std::size_t closer = own_.lines.closerOf(line);
        dropsEdges_ = dropsEdges_ || own_.edgeLines.contains(line);
        // What a group holds stays, but for its direction.
        for (std::size_t inner = line; inner <= closer; ++inner)
            if (!own_.groups.contains(line) || inner == line || inner == closer ||
                (own_.lines.openerOf(inner) == line && own_.lines.startsWith(inner, "direction")))
                own_.lines.drop(inner);
        own_.lines.insertBefore(line, std::string(own_.lines.indent(line)).append(gapMark));
    }

    void dropMentionsOf(std::size_t node)
    {
        for (const TextRange& mention : own_.graph.nodes[node].mentions)
            dropStatement(own_.lines.lineAt(mention.from));
    }

    void replaceNode(std::size_t node)
    {
        const std::size_t twin = *wrong_.nodePairs.otherOf(node);
        const std::optional<std::size_t> opener = own_.openerOf(node);
        if (opener && model_.openerOf(twin)) {
            own_.lines.drop(*opener);
            own_.lines.insertBefore(
                *opener, std::string(own_.lines.indent(*opener)).append(model_.lines.words(*model_.openerOf(twin))));
        } else if (own_.graph.kind == GraphKind::Flowchart) {
            own_.lines.replace(own_.descriptionOf(node), model_.at(model_.descriptionOf(twin)));
        } else {
            for (const std::size_t line : own_.declarationsOf(node))
                dropStatement(line);
        }
    }

    /// They go by the numbers of edges, which change as edges come and go.
    void dropLinkStyles()
    {
        for (std::size_t line = 0; line < own_.lines.size(); ++line)
            if (own_.lines.startsWith(line, "linkStyle") && !own_.lines.startsWith(line, "linkStyle default"))
                own_.lines.drop(line);
    }

    [[nodiscard]] std::string renumbered(std::string_view linkStyle) const
    {
        QStringList words = QString::fromUtf8(linkStyle).split(' ');
        QStringList numbers = words[1].split(',');
        for (QString& number : numbers) {
            bool isNumber = false;
            if (const std::size_t edge = number.toUInt(&isNumber); isNumber && edge < model_.graph.edges.size())
                number = QString::number(wrong_.edgePairs.ownOf(edge).value_or(edge));
        }
        words[1] = numbers.join(',');
        return words.join(' ').toStdString();
    }

    void takeTitle()
    {
        const bool hasFrontMatter = own_.lines.words(0) == "---";
        for (std::size_t line = 0; line < own_.lines.header(); ++line)
            if (own_.lines[line].starts_with("title:"))
                own_.lines.drop(line);
        for (std::size_t line = 0; line < model_.lines.header(); ++line)
            if (!hasFrontMatter || model_.lines[line].starts_with("title:"))
                own_.lines.insertBefore(hasFrontMatter ? 1 : 0, model_.lines[line]);
    }

    void takeDirection()
    {
        const auto givesDirection = [](const TextLines& lines, std::size_t line) {
            return !lines.openerOf(line) && lines.startsWith(line, "direction");
        };
        const std::size_t header = own_.lines.header();
        own_.lines.drop(header);
        own_.lines.insertBefore(header, model_.lines[model_.lines.header()]);
        for (std::size_t line = 0; line < own_.lines.size(); ++line)
            if (givesDirection(own_.lines, line))
                own_.lines.drop(line);
        for (std::size_t line = 0; line < model_.lines.size(); ++line)
            if (givesDirection(model_.lines, line))
                own_.lines.insertBefore(header + 1, model_.lines[line]);
    }

    /// The lines of the text's own that stand directly in a block, or in none.
    struct Block {
        std::size_t end = 0; ///< New lines go before this one.
        std::string indent;
    };

    const Block& blockOf(std::optional<std::size_t> opener)
    {
        const TextLines& lines = own_.lines;
        const auto [entry, isNew] = blocks_.try_emplace(opener);
        Block& block = entry->second;
        if (!isNew)
            return block;
        const std::size_t first = opener.value_or(lines.header()) + 1;
        const std::size_t last = opener ? lines.closerOf(*opener) : lines.size();
        block = {first, std::string(lines.indent(first - 1)) + "    "};
        bool hasGap = false;
        for (std::size_t line = first; line < last && !hasGap; line = lines.closerOf(line) + 1) {
            hasGap = lines.words(line) == gapMark;
            if (!lines.words(line).empty())
                block = {lines.closerOf(line) + 1, std::string(lines.indent(line))};
        }
        return block;
    }

    void append(std::string_view statement)
    {
        const Block& block = blockOf(std::nullopt);
        own_.lines.insertBefore(block.end, block.indent + std::string(statement));
    }

    /// The writer describes a flowchart's node where a link first names it, but here most are described already.
    void addLinks()
    {
        const auto mention = [&](std::size_t node) {
            return undescribed_.erase(node) > 0 ? std::string(model_.at(model_.descriptionOf(node)))
                                                : model_.graph.nodes[node].element.id;
        };
        for (const std::size_t index : wrong_.edges.missing) {
            const GraphEdge& edge = model_.graph.edges[index];
            const std::string start = mention(edge.from.node) + ' ' + std::string(model_.at(edge.mention));
            append(start + ' ' + mention(edge.to.node));
        }
        while (!undescribed_.empty())
            append(mention(*undescribed_.begin()));
    }

    /// It goes in the group that it is in in the model, where a line was taken out, or else at the end.
    void copyStatement(std::size_t first)
    {
        const TextLines& lines = model_.lines;
        const auto group = lines.openerOf(first) ? model_.groups.find(*lines.openerOf(first)) : model_.groups.end();
        const auto twin = group == model_.groups.end() ? std::nullopt : wrong_.nodePairs.ownOf(group->second);
        const Block& block = blockOf(twin ? own_.openerOf(*twin) : std::nullopt);
        for (std::size_t line = first; line <= lines.closerOf(first); ++line) {
            const std::size_t outdent = std::min(lines.indent(first).size(), lines.indent(line).size());
            own_.lines.insertBefore(block.end, block.indent + std::string(lines[line].substr(outdent)));
        }
    }

    Statements own_;
    Statements model_;
    Mismatches wrong_;
    bool dropsEdges_ = false;
    std::set<std::size_t> undescribed_; ///< Nodes of the model that the text lacks, or has wrong.
    std::map<std::optional<std::size_t>, Block> blocks_;
};

} // namespace

std::string repaired(const PageText& own, const PageText& model, const Mismatches::Keys& excused, Repair repair)
{
    const std::string less = Repairer(own.text, own.graph, model, excused).takeOut(repair);
    const std::string more = Repairer(less, graphSaidBy(less), model, excused).putIn();
    return Repairer(more, graphSaidBy(more), model, excused).restyle();
}

} // namespace nearside
