#include "core/formats/dot/parser.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/document/document_builder.h"
#include "core/formats/dot/source_builder.h"
#include "core/formats/dot/tokens.h"

namespace nearside::dot {
namespace {

/// A function for each rule of the grammar.
class Parser {
public:
    explicit Parser(Source& source) : source_(source), lexer_(source.text, source.strings), token_(lexer_.next()) {}

    void readFile()
    {
        do {
            checkCount(source_.graphs.size() + 1, limits::pages, "graphs");
            readGraph();
            accept(";"); // Graphviz complains of it, but only after it has drawn the graph.
        } while (token_.kind != TokenKind::End);
        source_.splitWords = std::move(lexer_.splitWords);
    }

private:
    Token take() { return std::exchange(token_, lexer_.next()); }

    bool accept(std::string_view signOrKeyword)
    {
        const bool found = token_.is(signOrKeyword);
        if (found)
            take();
        return found;
    }

    [[noreturn]] void fail(std::string_view cause, std::size_t offset) const
    {
        throw Error::atOffset(source_.text, offset, cause);
    }

    [[noreturn]] void failExpecting(const std::string& wanted) const
    {
        if (token_.kind == TokenKind::End)
            fail("the text ends where " + wanted + " is expected", trimmedEnd());
        const bool mayBeMeantAsName = token_.kind == TokenKind::Keyword || token_.is("-") || token_.is(".");
        fail(wanted + " is expected here, not " + inQuotes(token_.text) +
                 (mayBeMeantAsName ? "; as a name or a part of one, that needs quotes" : ""),
             token_.offset);
    }

    [[nodiscard]] std::size_t trimmedEnd() const { return source_.text.find_last_not_of(" \t\n") + 1; }

    void expect(std::string_view sign)
    {
        if (!accept(sign))
            failExpecting(inQuotes(sign));
    }

    Token takeName(std::string_view wanted)
    {
        if (!token_.isName())
            failExpecting(std::string(wanted));
        return take();
    }

    void readGraph()
    {
        const bool strict = accept("strict");
        directed_ = accept("digraph");
        if (!directed_ && !accept("graph"))
            failExpecting(source_.graphs.empty() ? R"("graph" or "digraph")" : "another graph or the end of the text");
        builder_.emplace(token_.isName() ? take().text : std::string_view{}, directed_, strict);
        readBlock();
        source_.graphs.push_back(std::move(*builder_).finish());
    }

    void readBlock()
    {
        expect("{");
        while (!accept("}")) {
            readStatement();
            accept(";");
            reportProgress(static_cast<double>(token_.offset) / static_cast<double>(source_.text.size()));
        }
    }

    void readStatement()
    {
        if (token_.is("graph") || token_.is("node") || token_.is("edge"))
            return readDefaults();
        if (startsSubgraph())
            return readNodesOrEdges(readSubgraph());
        const Token name = takeName("a node, an attribute, a subgraph or \"}\"");
        if (!token_.is("="))
            return readNodesOrEdges(readNodes(name));
        Attributes one;
        readValue(name.text, one);
        builder_->setGraphAttributes(one);
    }

    void readDefaults()
    {
        const Token target = take();
        if (!token_.is("["))
            fail("\"[\" is expected after " + inQuotes(target.text) + "; as a name, that word needs quotes",
                 std::min(token_.offset, trimmedEnd()));
        const Attributes attributes = readAttributes();
        if (target.is("graph"))
            builder_->setGraphAttributes(attributes);
        else
            builder_->setDefaults(target.is("node") ? &Defaults::ofNodes : &Defaults::ofEdges, attributes);
    }

    Attributes readAttributes()
    {
        Attributes attributes;
        while (accept("[")) {
            while (!accept("]")) {
                readValue(takeName("an attribute or \"]\"").text, attributes);
                if (!accept(","))
                    accept(";");
            }
        }
        return attributes;
    }

    void readValue(std::string_view name, Attributes& attributes)
    {
        expect("=");
        const Token value = takeName("a value");
        attributes.set(name, {value.text, value.kind == TokenKind::Html});
    }

    /// What stands at one end of an edge: some nodes, or a subgraph.
    struct Operand {
        std::vector<SourceEnd> nodes;
        std::optional<std::size_t> subgraph;
    };

    [[nodiscard]] bool startsSubgraph() const { return token_.is("{") || token_.is("subgraph"); }

    Operand readSubgraph()
    {
        if (builder_->depth() > limits::nesting)
            fail("subgraphs are nested more than " + std::to_string(limits::nesting) + " deep", token_.offset);
        const bool isNamed = accept("subgraph") && token_.isName();
        const std::size_t subgraph = builder_->open(isNamed ? take().text : std::string_view{});
        readBlock();
        builder_->close();
        return {.subgraph = subgraph};
    }

    Operand readNodes(const Token& first)
    {
        Operand operand;
        operand.nodes.push_back(readNode(first));
        while (accept(","))
            operand.nodes.push_back(readNode(takeName("a node")));
        return operand;
    }

    SourceEnd readNode(const Token& name)
    {
        SourceEnd end{builder_->mention(name.text, name.offset)};
        if (accept(":"))
            end.port = takeName("a port").text;
        if (accept(":"))
            end.port = source_.strings.emplace_back(std::string(end.port) + ':' +
                                                    std::string(takeName("a compass point").text));
        return end;
    }

    void readNodesOrEdges(Operand first)
    {
        const std::size_t offset = token_.offset;
        std::vector<Operand> chain;
        chain.push_back(std::move(first));
        while (acceptEdgeSign())
            chain.push_back(startsSubgraph() ? readSubgraph() : readNodes(takeName("a node or a subgraph")));
        const Attributes attributes = readAttributes();
        if (chain.size() > 1)
            return addEdges(chain, attributes, offset);
        for (const SourceEnd& end : chain.front().nodes)
            builder_->setNodeAttributes(end.node, attributes);
    }

    bool acceptEdgeSign()
    {
        if (token_.is(directed_ ? "--" : "->"))
            fail(directed_ ? R"("->" is expected here, since this is a "digraph")"
                           : R"("--" is expected here, since this is a "graph" and no "digraph")",
                 token_.offset);
        return accept(directed_ ? "->" : "--");
    }

    void addEdges(std::vector<Operand>& chain, const Attributes& attributes, std::size_t offset)
    {
        for (Operand& operand : chain) {
            if (!operand.subgraph)
                continue;
            setMentions_ += builder_->graph().subgraphs[*operand.subgraph].mentionsWithin;
            if (setMentions_ > limits::elements)
                fail("the sets name more than " + std::to_string(limits::elements) + " nodes", offset);
            for (const std::size_t node : builder_->graph().membersOf(*operand.subgraph))
                operand.nodes.push_back({node});
        }
        const Shared<Attributes> withDefaults = builder_->withEdgeDefaults(attributes);
        for (std::size_t link = 1; link < chain.size(); ++link) {
            const std::size_t count = chain[link - 1].nodes.size() * chain[link].nodes.size();
            edgesOfSets_ += count > 1 ? count : 0;
            if (edgesOfSets_ > mostEdgesOfSets)
                fail("the sets make more than " + std::to_string(mostEdgesOfSets) + " edges", offset);
            for (const SourceEnd& tail : chain[link - 1].nodes)
                for (const SourceEnd& head : chain[link].nodes)
                    builder_->addEdge({tail, head, withDefaults}, attributes);
        }
    }

    Source& source_;
    Lexer lexer_;
    Token token_;
    std::optional<SourceBuilder> builder_;
    bool directed_ = false;
    std::size_t edgesOfSets_ = 0;
    std::size_t setMentions_ = 0;
};

} // namespace

std::unique_ptr<const Source> parse(std::string text)
{
    auto source = std::make_unique<Source>();
    source->text = std::move(text);
    Parser(*source).readFile();
    return source;
}

} // namespace nearside::dot
