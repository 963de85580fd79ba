#include "core/base/limits.h"
#include "core/formats/mermaid/class_members.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/relation_signs.h"
#include "core/formats/mermaid/subgraphs.h"
#include "core/graph/looks.h"

namespace nearside::mermaid {
namespace {

struct EntityDraft {
    std::optional<Label> title;
    std::vector<std::vector<TableCell>> attributes; ///< The name, the type, the keys and a comment.
};

TableBody tableOfEntity(EntityDraft draft, const Id& name)
{
    constexpr std::size_t commentColumn = keysColumn + 1;
    const bool hasComments =
        std::ranges::any_of(draft.attributes, [](const auto& cells) { return !cells[commentColumn].label.empty(); });
    TableBody table{.preset = TablePreset::Entity};
    while (table.columns.size() < commentColumn + (hasComments ? 1 : 0))
        table.columns.push_back({.id = 'c' + std::to_string(table.columns.size() + 1)});
    const auto addRow = [&](std::vector<TableCell> cells) {
        while (cells.size() > 1 && cells.back().label.empty())
            cells.pop_back();
        table.rows.emplace_back(TableRow{.id = 'r' + std::to_string(table.rows.size() + 1), .cells = std::move(cells)});
    };
    addRow({{.label = draft.title.value_or(Label::plain(name)), .columnSpan = table.columns.size()}});
    for (std::vector<TableCell>& cells : draft.attributes)
        addRow(std::move(cells));
    return table;
}

class ErReader {
public:
    ErReader(Scanner& in, Notes& notes) : in_(in), notes_(notes) {}

    Graph read()
    {
        while (in_.nextStatement(notes_))
            takeStatement();
        builder_.graph.hints.direction = subgraphs_.outerDirection().value_or(Direction::Down);
        drafts_.resize(builder_.graph.nodes.size());
        for (std::size_t index = 0; GraphNode & node : builder_.graph.nodes)
            node.element = usualTableNode(node.element.id, tableOfEntity(std::move(drafts_[index++]), node.element.id));
        subgraphs_.finish();
        return builder_.finish();
    }

private:
    /// An entity may be called `CLASS` or `End`, though Mermaid wants quotes round those.
    bool takeCommand(std::string_view word)
    {
        Scanner ahead = in_;
        if (!ahead.takeKeyword(word, LetterCase::Any) || ahead.takeWhile(isSpace).empty() ||
            !(isWordByte(ahead.peek()) || ahead.sees("\"")))
            return false;
        in_ = ahead;
        return true;
    }

    void takeStatement()
    {
        if (!in_.sees("end-") && !in_.sees("END-") && subgraphs_.takeStatement(LetterCase::Any))
            return;
        if (takeCommand("classDef"))
            return builder_.takeClassDefinition();
        if (takeCommand("class"))
            return builder_.takeClassAssignment();
        if (takeCommand("style"))
            return builder_.takeStyle();
        const std::size_t entity = takeEntityName();
        const std::size_t start = in_.position();
        if (const auto head = takeCardinality())
            return takeRelationship(entity, *head, start);
        Scanner ahead = in_;
        ahead.skipBlank();
        if (ahead.take("{")) {
            in_ = ahead;
            takeAttributes(drafts_[entity]);
            builder_.graph.nodes[entity].mentions.back().to = in_.position();
        } else if (!isWordByte(in_.peek()) && !in_.sees("\"")) {
            in_.endStatement("a relationship such as \"||--o{\", or \"{\",");
        }
    }

    std::string_view takeWordOrString(std::string_view what)
    {
        in_.skipSpaces();
        if (const auto quoted = in_.takeQuoted())
            return *quoted;
        const std::size_t start = in_.position();
        while (isWordByte(in_.peek()) || in_.peek() == '*' ||
               (isOneOf(in_.peek(), "-.") && !isOneOf(in_.peek(1), "-.")))
            in_.advance();
        if (in_.position() == start)
            in_.failExpecting(what);
        return in_.since(start);
    }

    std::size_t takeEntityName()
    {
        const std::string_view name = takeWordOrString("the name of an entity");
        if (name.empty() || name.find('\n') != std::string_view::npos)
            in_.failAt(in_.rangeOf(name).from, "the name of an entity, on one line, is expected here");
        const std::size_t entity = builder_.mention(name);
        drafts_.resize(builder_.graph.nodes.size());
        subgraphs_.addMember(entity);
        in_.skipSpaces();
        if (in_.take("["))
            drafts_[entity].title = readLabel(takeBracketed(in_, {"]"}).text, Markup::Markdown, notes_);
        in_.skipSpaces();
        if (in_.take(":::"))
            builder_.takeClassSuffix(entity);
        in_.skipSpaces();
        return entity;
    }

    std::optional<Arrowhead> takeCardinality()
    {
        in_.skipSpaces();
        for (const HeadSigns& signs : entityHeads)
            for (const std::string_view sign : {signs.left, signs.right})
                if (isAsciiWord(sign.front()) && isAsciiWord(sign.back()) ? in_.takeKeyword(sign, LetterCase::Any)
                                                                          : in_.take(sign))
                    return signs.head;
        return std::nullopt;
    }

    void takeRelationship(std::size_t from, Arrowhead head, std::size_t start)
    {
        Element line = usualEdge();
        Style& style = line.style.edit();
        style.startArrow = head;
        in_.skipSpaces();
        if (in_.take("..") || in_.take(".-") || in_.take("-.") || in_.takeKeyword("optionally to", LetterCase::Any))
            style.dash = Dash::Dashed;
        else if (!in_.take("--") && !in_.takeKeyword("to", LetterCase::Any))
            in_.failExpecting("\"--\" or \"..\"");
        const auto end = takeCardinality();
        if (!end)
            in_.failExpecting("a cardinality such as \"||\" or \"o{\"");
        style.endArrow = *end;
        const std::size_t to = takeEntityName();
        if (in_.take(":"))
            addLineLabel(line, readLabel(takeWordOrString("a label"), Markup::Markdown, notes_));
        else
            in_.failExpecting("\":\" with a label");
        builder_.addEdge(std::move(line), from, to, {start, in_.position()});
    }

    /// `_` stands for none, since Mermaid wants both a type and a name.
    Label takeAttributeWord(std::string_view what)
    {
        in_.skipSpaces();
        if (in_.take("`")) {
            const std::string_view quoted = in_.takeText("`");
            in_.expect("`");
            return readLabel(quoted, Markup::Breaks, notes_);
        }
        const std::size_t start = in_.position();
        const auto belongs = [](char c) { return isWordByte(c) || isOneOf(c, "*-[]().,?~"); };
        // A generic may have a space after a comma.
        while (in_.takeWhile(belongs).ends_with(',') && in_.peek() == ' ')
            in_.advance();
        if (in_.position() == start)
            in_.failExpecting(what);
        return in_.since(start) == "_" ? Label() : readGeneric(in_.since(start), notes_);
    }

    Label takeKeys()
    {
        Label keys;
        for (in_.skipSpaces();; in_.skipSpaces()) {
            constexpr auto all = std::to_array<std::string_view>({"PK", "FK", "UK"});
            const auto* key = std::ranges::find_if(
                all, [&](std::string_view each) { return in_.takeKeyword(each, LetterCase::Any); });
            if (key == all.end())
                return keys;
            keys.append(keys.empty() ? "" : ", ").append(*key);
            in_.skipSpaces();
            in_.take(",");
        }
    }

    void takeAttributes(EntityDraft& draft)
    {
        for (in_.skipBlank(); !in_.take("}"); in_.skipBlank()) {
            if (in_.sees("%%")) {
                in_.takeText();
                continue;
            }
            Label type = takeAttributeWord("an attribute's type, or \"}\",");
            Label name = takeAttributeWord("an attribute's name");
            Label keys = takeKeys();
            in_.skipBlank();
            Label comment = readLabel(in_.takeQuoted().value_or(""), Markup::Breaks, notes_);
            draft.attributes.push_back({{std::move(name)}, {std::move(type)}, {std::move(keys)}, {std::move(comment)}});
            if ((draft.attributes.size() + 1) * draft.attributes.back().size() > limits::parts)
                in_.failAt(in_.position(), "this entity has too many attributes");
        }
    }

    Scanner& in_;
    Notes& notes_;
    GraphBuilder builder_{GraphKind::Entity, in_, notes_};
    Subgraphs subgraphs_{builder_, in_, notes_};
    std::vector<EntityDraft> drafts_;
};

} // namespace

Graph readErDiagram(Scanner& in, Notes& notes)
{
    return ErReader(in, notes).read();
}

} // namespace nearside::mermaid
