#include "core/base/limits.h"
#include "core/edit/relations.h"
#include "core/formats/mermaid/class_members.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/directions.h"
#include "core/formats/mermaid/relation_signs.h"
#include "core/formats/mermaid/shapes.h"
#include "core/formats/mermaid/subgraphs.h"
#include "core/graph/looks.h"

#include <map>

namespace nearside::mermaid {
namespace {

/// Turns an edge round if it is then a relation that the editor knows, and puts parents above their children.
void orient(GraphEdge& edge)
{
    Style turned = *edge.element.style;
    std::swap(turned.startArrow, turned.endArrow);
    if (!relationOf(*edge.element.style) && relationOf(turned)) {
        edge = turnedRound(std::move(edge));
        edge.hints.upwards = true;
    }
    const auto relation = relationOf(*edge.element.style);
    edge.hints.upwards |= relation == Relation::Inheritance || relation == Relation::Realisation;
}

/// A name may have several words, but an `o` that stands alone starts a relation.
bool continuesClassName(const Scanner& in)
{
    const bool isAggregation = in.sees(" o") && !isWordByte(in.peek(2));
    return isWordByte(in.peek()) || (isOneOf(in.peek(), "-. ") && isWordByte(in.peek(1)) && !isAggregation);
}

class ClassReader {
public:
    ClassReader(Scanner& in, Notes& notes) : in_(in), notes_(notes) {}

    Graph read()
    {
        while (in_.nextStatement(notes_))
            takeStatement();
        if (!open_.empty())
            in_.failAt(builder_.graph.nodes[open_.back()].mentions.back().from,
                       "a closing \"}\" is expected after this namespace");
        for (auto& [index, draft] : drafts_)
            finishClass(builder_.graph.nodes[index], std::move(draft));
        return builder_.finish();
    }

private:
    /// A keyword is followed by a name or a string. Anything else makes it the name of a class.
    bool takeCommand(std::string_view word)
    {
        Scanner ahead = in_;
        if (!ahead.takeKeyword(word))
            return false;
        ahead.skipSpaces();
        if (!isWordByte(ahead.peek()) && !isOneOf(ahead.peek(), "`\"\n"))
            return false;
        in_ = ahead;
        return true;
    }

    void takeStatement()
    {
        const std::size_t start = in_.position();
        if (const auto direction = takeDirectionStatement(in_))
            (open_.empty() ? builder_.graph.hints.direction : node(open_.back()).direction.emplace()) = *direction;
        else if (!open_.empty() && in_.take("}"))
            open_.pop_back();
        else if (takeCommand("namespace"))
            openNamespace();
        else if (takeCommand("class"))
            takeClass();
        else if (takeCommand("note"))
            takeNote(start);
        else if (takeCommand("classDef"))
            builder_.takeClassDefinition();
        else if (takeCommand("cssClass"))
            takeCssClass();
        else if (takeCommand("style"))
            builder_.takeStyle();
        else if (takeCommand("click") || takeCommand("link") || takeCommand("callback"))
            builder_.takeClick();
        else if (takeCommand("title"))
            builder_.graph.title = Label::plain(in_.takeText());
        else if (in_.take("<<"))
            takeAnnotation();
        else
            takeRelationOrMember();
    }

    GraphNode& node(std::size_t index) { return builder_.graph.nodes[index]; }

    std::string_view takeName(std::string_view what = "the name of a class")
    {
        in_.skipSpaces();
        const std::size_t start = in_.position();
        const bool isQuoted = in_.take("`");
        while (!isQuoted && continuesClassName(in_))
            in_.advance();
        const std::string_view name = isQuoted ? in_.takeText("`") : in_.since(start);
        if (name.empty())
            in_.failExpecting(what);
        if (isQuoted)
            in_.expect("`");
        return name;
    }

    /// Takes the `~T~` that may follow the name.
    std::size_t classNamed(std::string_view name)
    {
        const std::size_t index = builder_.mention(name);
        ClassDraft& draft = drafts_[index];
        if (in_.take("~")) {
            const std::size_t start = in_.position();
            for (std::size_t depth = 1; depth > 0;) {
                in_.takeText("~");
                in_.expect("~");
                // A tilde before a word opens an inner generic.
                depth += isWordByte(in_.peek()) && !in_.sees("o-") && !in_.sees("o.") ? 1 : -1;
            }
            if (draft.generic.empty())
                draft.generic = in_.since(start).substr(0, in_.position() - start - 1);
        }
        in_.skipSpaces();
        if (in_.take(":::"))
            builder_.takeClassSuffix(index);
        in_.skipSpaces();
        return index;
    }

    /// `a.b` lies within `a`, which is made if need be.
    void openNamespace()
    {
        const std::string_view name = takeName("the name of a namespace");
        std::optional<std::size_t> group = open_.empty() ? std::nullopt : std::optional(open_.back());
        for (Scanner parts(name, {0, name.size()}); !parts.atEnd(); parts.advance()) {
            const std::string_view part = parts.takeWhile([](char c) { return c != '.'; });
            const Id id = (group ? node(*group).element.id + '.' : "").append(part.empty() ? "_" : part);
            checkNamespace(id);
            const auto [entry, isNew] = namespaces_.try_emplace(id, builder_.graph.nodes.size());
            if (isNew) {
                builder_.makeGroup(builder_.add({.id = id}, in_.rangeOf(part)), Label::plain(part));
                node(entry->second).parent = group;
            } else {
                node(entry->second).mentions.push_back(in_.rangeOf(part));
            }
            group = entry->second;
        }
        in_.skipSpaces();
        if (in_.take("["))
            builder_.makeGroup(*group, readLabel(takeBracketed(in_, {"]"}).text, Markup::Markdown, notes_));
        in_.skipBlank();
        in_.expect("{");
        open_.push_back(*group);
    }

    /// Each id repeats those round it, so a long one would cost memory for every namespace within it.
    void checkNamespace(const Id& id) const
    {
        constexpr std::size_t longestName = 4096;
        builder_.checkDepth(std::ranges::count(id, '.') + 1);
        if (id.size() > longestName)
            in_.failAt(in_.position(), "the full name of this namespace is longer than 4096 bytes");
    }

    void takeClass()
    {
        const std::size_t index = classNamed(takeName());
        ClassDraft& draft = drafts_[index];
        if (!open_.empty())
            node(index).parent = open_.back();
        if (in_.take("["))
            draft.title = readLabel(takeBracketed(in_, {"]"}).text, Markup::Markdown, notes_);
        in_.skipSpaces();
        if (in_.take(":::"))
            builder_.takeClassSuffix(index);
        for (in_.skipSpaces(); in_.take("<<"); in_.skipSpaces())
            draft.annotations.push_back(takeAnnotationText());
        Scanner ahead = in_;
        ahead.skipBlank();
        if (ahead.take("{")) {
            in_ = ahead;
            takeBody(draft);
        } else if (!in_.sees("}")) {
            in_.endStatement("\"{\" or the end of the line");
        }
        node(index).mentions.back().to = in_.position();
    }

    void takeBody(ClassDraft& draft)
    {
        const std::size_t start = in_.position() - 1;
        for (in_.skipBlank(); !in_.take("}"); in_.skipBlank()) {
            if (in_.atEnd() || in_.sees("{"))
                in_.failAt(start, "a closing \"}\" is expected after this");
            addMember(draft, in_.takeText("{}"));
        }
    }

    void addMember(ClassDraft& draft, std::string_view member)
    {
        if (draft.attributes.size() + draft.methods.size() + 1 >= limits::parts)
            in_.failAt(in_.position(), "this class has too many members");
        if (member.size() >= 4 && member.starts_with("<<") && member.ends_with(">>"))
            draft.annotations.push_back(member.substr(2, member.size() - 4));
        else if (Label row = readMember(member, notes_); !row.empty())
            (isMethod(member) ? draft.methods : draft.attributes).push_back(std::move(row));
    }

    std::string_view takeAnnotationText()
    {
        const std::string_view text = in_.takeText(">");
        in_.expect(">>");
        return text;
    }

    void takeAnnotation()
    {
        const std::string_view annotation = takeAnnotationText();
        drafts_[classNamed(takeName())].annotations.push_back(annotation);
    }

    std::string_view takeString(std::string_view what)
    {
        in_.skipSpaces();
        const auto text = in_.takeQuoted();
        if (!text)
            in_.failExpecting(what);
        return *text;
    }

    void takeCssClass()
    {
        const std::string_view classes = takeString("a list of classes in double quotes");
        builder_.assignClasses(classes, takeList(in_, "the name of a style"));
    }

    void takeNote(std::size_t start)
    {
        const auto about = in_.takeKeyword("for") ? std::optional(classNamed(takeName())) : std::nullopt;
        const std::string_view text = takeString("the text of a note in double quotes");
        const std::size_t note =
            builder_.addNote(readLabel(text, Markup::Html, notes_), about, {start, in_.position()}, true);
        if (!open_.empty())
            node(note).parent = open_.back();
    }

    Arrowhead takeHead(std::string_view HeadSigns::* side)
    {
        in_.skipSpaces();
        for (const HeadSigns& signs : classHeads)
            if (signs.*side == "o" ? in_.takeKeyword("o") : in_.take(signs.*side))
                return signs.head;
        return Arrowhead::None;
    }

    void takeMultiplicity(Element& line, LabelSpot spot)
    {
        in_.skipSpaces();
        addLineLabel(line, readLabel(in_.takeQuoted().value_or(""), Markup::Breaks, notes_), spot);
    }

    void takeRelationOrMember()
    {
        const std::string_view name = takeName("a class, a relation or a keyword");
        if (Scanner(in_).atStatementEnd()) // Mermaid makes no class of a bare name.
            return;
        const std::size_t from = classNamed(name);
        if (in_.take(":")) {
            addMember(drafts_[from], in_.takeText());
            node(from).mentions.back().to = in_.position();
        } else if (!in_.atStatementEnd()) {
            takeRelation(from);
        }
    }

    void takeRelation(std::size_t from)
    {
        const std::size_t start = in_.position();
        Element line = usualEdge();
        takeMultiplicity(line, LabelSpot::Start);
        Style& style = line.style.edit();
        style.startArrow = takeHead(&HeadSigns::left);
        in_.skipSpaces();
        if (in_.take(".."))
            style.dash = Dash::Dashed;
        else if (!in_.take("--"))
            in_.failExpecting("a relation such as \"-->\" or \"<|--\", or \":\",");
        style.endArrow = takeHead(&HeadSigns::right);
        takeMultiplicity(line, LabelSpot::End);
        const std::size_t to = classNamed(takeName());
        if (in_.take(":")) {
            addLineLabel(line, readLabel(takeLineLabel(in_), Markup::Markdown, notes_));
        } else if (!in_.sees("}")) {
            in_.endStatement("\":\" or the end of the line");
        }
        drafts_[from].lollipops += style.startArrow == Arrowhead::HollowCircle ? 1 : 0;
        drafts_[to].lollipops += style.endArrow == Arrowhead::HollowCircle ? 1 : 0;
        orient(builder_.addEdge(std::move(line), from, to, {start, in_.position()}));
    }

    /// A name that stands only at lollipops is an interface, and has no box.
    void finishClass(GraphNode& made, ClassDraft draft)
    {
        if (draft.lollipops < made.mentions.size()) {
            made.element = usualTableNode(made.element.id, tableOfClass(std::move(draft), made.element.id, notes_));
        } else {
            setShape(made, nodeShape("text"));
            made.element.setLabel(Label::plain(made.element.id));
        }
    }

    Scanner& in_;
    Notes& notes_;
    GraphBuilder builder_{GraphKind::Class, in_, notes_};
    std::map<std::size_t, ClassDraft> drafts_;
    std::unordered_map<Id, std::size_t> namespaces_;
    std::vector<std::size_t> open_;
};

} // namespace

Graph readClassDiagram(Scanner& in, Notes& notes)
{
    return ClassReader(in, notes).read();
}

} // namespace nearside::mermaid
