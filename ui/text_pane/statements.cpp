#include "ui/text_pane/statements.h"

#include "core/figure/outline.h"

#include <QRegularExpression>

namespace nearside {

Statements::Statements(const std::string& source, const Graph& said) : text(source), graph(said), lines(source)
{
    for (const GraphEdge& edge : graph.edges)
        edgeLines.insert(lines.lineAt(edge.mention.from));
    for (std::size_t node = 0; node < graph.nodes.size(); ++node)
        if (const auto line = openerOf(node))
            groups.emplace(*line, node);
}

std::optional<std::size_t> Statements::openerOf(std::size_t node) const
{
    for (const TextRange& mention : graph.nodes[node].mentions)
        if (const std::size_t line = lines.lineAt(mention.from);
            isContainer(graph.nodes[node].element) && lines.closerOf(line) != line)
            return line;
    return std::nullopt;
}

std::vector<std::size_t> Statements::declarationsOf(std::size_t node) const
{
    std::vector<std::size_t> found;
    for (const TextRange& mention : graph.nodes[node].mentions)
        if (const std::size_t line = lines.lineAt(mention.from);
            !edgeLines.contains(line) && !lines.startsWith(line, "style"))
            found.push_back(line);
    return found;
}

TextRange Statements::descriptionOf(std::size_t node) const
{
    return std::ranges::max(graph.nodes[node].mentions, {}, [](TextRange range) { return range.to - range.from; });
}

std::map<std::string, std::string> Statements::stylesOfNodes() const
{
    static const QRegularExpression nameWithClass(R"((\S+):::(\w+))");
    std::map<QString, std::string> classes;
    std::map<QString, QString> classOfName;
    std::map<std::string, std::string> styles;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const QString words = QString::fromUtf8(lines.words(line));
        const QString subject = words.section(' ', 1, 1);
        const QString rest = words.section(' ', 2);
        if (lines.startsWith(line, "style"))
            styles[subject.toStdString()] = rest.toStdString();
        else if (lines.startsWith(line, "classDef"))
            classes[subject] = rest.toStdString();
        else if (const QRegularExpressionMatch match = nameWithClass.match(words); match.hasMatch())
            classOfName[match.captured(1)] = match.captured(2);
        else if (lines.startsWith(line, "class"))
            for (const QString& name : subject.split(','))
                classOfName[name] = rest;
    }
    for (const auto& [name, ownClass] : classOfName)
        if (classes.contains(ownClass))
            styles[name.toStdString()] = classes[ownClass];
    return styles;
}

} // namespace nearside
