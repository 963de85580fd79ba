#pragma once

#include "core/figure/outline.h"
#include "core/formats/dot/dot.h"

#include <QProcess>

namespace nearside::testing {

/// The first graph of a text, looked at by its nodes' names. A name that is not there throws.
class DotGraph {
public:
    explicit DotGraph(std::string_view text) { graph = graphsInDot(text, notes_).at(0); }

    [[nodiscard]] const GraphNode& node(std::string_view name) const
    {
        const auto found = std::ranges::find(graph.nodes, name, [](const GraphNode& one) { return one.element.id; });
        return graph.nodes.at(found - graph.nodes.begin());
    }
    [[nodiscard]] const Style& style(std::string_view name) const { return *node(name).element.style; }
    [[nodiscard]] std::string text(std::string_view name) const { return node(name).element.text(); }
    [[nodiscard]] const ShapeBody& shape(std::string_view name) const
    {
        return *std::get<Shared<ShapeBody>>(node(name).element.body);
    }
    [[nodiscard]] const TableBody& table(std::string_view name) const
    {
        return *std::get<Shared<TableBody>>(node(name).element.body);
    }
    [[nodiscard]] const Element& edge(std::size_t index) const { return graph.edges.at(index).element; }

    /// "a b@g g", where b is in the group g.
    [[nodiscard]] std::string nodes() const
    {
        std::string all;
        for (const GraphNode& one : graph.nodes)
            all += (all.empty() ? "" : " ") + one.element.id + (one.parent ? '@' + nameAt(*one.parent) : "");
        return all;
    }

    /// "a>b b>c".
    [[nodiscard]] std::string edges() const
    {
        std::string all;
        for (const GraphEdge& one : graph.edges)
            all += (all.empty() ? "" : " ") + nameAt(one.from.node) + '>' + nameAt(one.to.node);
        return all;
    }

    [[nodiscard]] std::string notes() const
    {
        std::string all;
        for (const std::string& line : notes_.lines())
            all += line + '\n';
        return all;
    }

    Graph graph;

private:
    [[nodiscard]] const Id& nameAt(std::size_t index) const { return graph.nodes.at(index).element.id; }

    Notes notes_;
};

/// "a,b/c,d", row by row.
inline std::string cellsOf(const TableBody& table)
{
    std::string all;
    for (std::size_t part = 0; part < table.partCount(); ++part)
        all += (part == 0 ? "" : table.cellOf(part).column == 0 ? "/" : ",") + table.labelOfPart(part).text();
    return all;
}

struct GraphvizAnswer {
    QByteArray output;
    std::string complaints;
};

/// What the real `dot` makes of the text.
inline GraphvizAnswer askGraphviz(std::string_view text, const QString& format = "json")
{
    QProcess process;
    process.start("dot", {"-T" + format});
    process.write(text.data(), static_cast<qint64>(text.size()));
    process.closeWriteChannel();
    const bool succeeded =
        process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return {process.readAllStandardOutput(),
            process.readAllStandardError().toStdString() + (succeeded ? "" : "dot failed")};
}

} // namespace nearside::testing
