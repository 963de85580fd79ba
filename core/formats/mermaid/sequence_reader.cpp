#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/sequence_declarations.h"
#include "core/formats/mermaid/sequence_syntax.h"

namespace nearside::mermaid {
namespace {

const MessageArrow* messageArrowAt(const Scanner& in)
{
    if (!isOneOf(in.peek(), "-</\\"))
        return nullptr;
    const auto* found = std::ranges::find_if(messageArrows, [&](const auto& arrow) { return in.sees(arrow.text); });
    return found == messageArrows.end() ? nullptr : found;
}

class SequenceDiagramReader {
public:
    SequenceDiagramReader(Scanner& in, Notes& notes) : in_(in), notes_(notes), built_(in, notes) {}

    Graph read()
    {
        while (nextStatement())
            readStatement();
        if (!openFrames_.empty())
            failUnclosed(openFrames_.back().start, openFrames_.back().words->opening);
        Graph graph = built_.finish(isNumbered_);
        graph.title = std::move(title_);
        return graph;
    }

private:
    struct OpenFrame {
        const FrameWords* words;
        std::size_t start;
    };

    /// Here `#` and a single `%` start comments too.
    bool nextStatement()
    {
        while (in_.nextStatement(notes_)) {
            start_ = in_.position();
            if (in_.peek() != '%' && (in_.peek() != '#' || entityLength(in_.rest()) > 0))
                return true;
            in_.takeText();
        }
        return false;
    }

    bool take(std::string_view keyword) { return takeSequenceKeyword(in_, keyword); }
    [[nodiscard]] std::string_view statement() const { return trimmed(in_.since(start_)); }

    [[noreturn]] void failUnclosed(std::size_t start, std::string_view keyword) const
    {
        in_.failAt(start, "an \"end\" is expected after this " + inQuotes(keyword));
    }

    void readStatement()
    {
        if (readDeclaration(in_, notes_, built_) || readLineOfFrame() || readTitle() || readMenu())
            return;
        if (take("create")) {
            in_.skipSpaces();
            if (!readDeclaration(in_, notes_, built_, true))
                in_.failExpecting(R"("participant" or "actor")");
        } else if (take("activate")) {
            const std::string_view name = takeLastName(in_);
            built_.activate(name, statement());
        } else if (take("deactivate")) {
            const std::string_view name = takeLastName(in_);
            built_.deactivate(name, statement());
        } else if (take("box")) {
            readBox();
        } else if (take("note")) {
            readNote();
        } else if (take("autonumber")) {
            readNumbering();
        } else {
            readMessage();
        }
    }

    /// A name may have spaces and dashes in it.
    std::string_view takeName(bool endsAtArrow = false)
    {
        const std::size_t from = in_.position();
        while (!isOneOf(in_.peek(), "+<>:,;\n") && !(endsAtArrow && (in_.sees("()") || messageArrowAt(in_))))
            in_.advance(std::max<std::size_t>(entityLength(in_.rest()), 1));
        const std::string_view name = trimmed(in_.since(from));
        if (name.empty())
            in_.failExpecting("the name of a participant");
        return name;
    }

    void readBox()
    {
        const std::size_t opening = start_;
        ParticipantBox box{.fill = takeAreaColor(in_).value_or(Color{})};
        box.label = takeSequenceText(in_, notes_);
        built_.openBox(std::move(box), statement());
        while (nextStatement()) {
            if (take("end"))
                return built_.closeBox();
            if (!readDeclaration(in_, notes_, built_))
                in_.failExpecting(R"("participant", "actor" or "end")");
        }
        failUnclosed(opening, "box");
    }

    bool readLineOfFrame()
    {
        if (take("end")) {
            if (openFrames_.empty())
                in_.failAt(start_, R"(a frame such as "loop" or "alt" is expected before this "end")");
            openFrames_.pop_back();
            built_.addStep({.kind = StepKind::End}, statement());
            return true;
        }
        for (const FrameWords& words : frameWords) {
            const bool opens = take(words.opening);
            if (!opens && (words.section.empty() || !take(words.section)))
                continue;
            if (opens)
                openFrame(words);
            else if (openFrames_.empty() || openFrames_.back().words->kind != words.kind)
                in_.failAt(start_, "an open " + inQuotes(words.opening) + " is expected before this " +
                                       inQuotes(words.section));
            SequenceStep step{.kind = opens ? words.kind : StepKind::Else};
            if (step.kind == StepKind::Shade)
                step.fill = takeColorOfShade();
            else
                step.label = takeSequenceText(in_, notes_);
            built_.addStep(std::move(step), statement());
            return true;
        }
        return false;
    }

    void openFrame(const FrameWords& words)
    {
        if (openFrames_.size() == limits::nesting)
            in_.failAt(start_, "frames are nested deeper than " + std::to_string(limits::nesting));
        if (words.opening == "par_over")
            notes_.add("Frames whose sections overlap, drawn one under the other", words.opening);
        openFrames_.push_back({&words, start_});
    }

    Color takeColorOfShade()
    {
        const std::optional<Color> color = takeAreaColor(in_);
        if (const std::string_view rest = in_.takeText("#;"); !color && !rest.empty())
            notes_.add("Colours that were not understood", rest);
        return color.value_or(Color{});
    }

    /// `title` and the keywords of menus can be the names of participants too.
    bool takeUnlessSender(std::string_view keyword)
    {
        const Scanner before = in_;
        if (take(keyword) && isOneOf(in_.peek(), " \t:")) {
            in_.skipSpaces();
            if (!messageArrowAt(in_))
                return true;
        }
        in_ = before;
        return false;
    }

    bool readTitle()
    {
        if (!takeUnlessSender("title"))
            return false;
        in_.take(":");
        title_ = takeSequenceText(in_, notes_);
        return true;
    }

    bool readMenu()
    {
        const auto starts = [&](std::string_view keyword) { return takeUnlessSender(keyword); };
        if (std::ranges::none_of(std::array{"link", "links", "properties", "details"}, starts))
            return false;
        const std::string_view name = takeName();
        built_.mention(name);
        in_.expect(":");
        in_.takeText("#;");
        notes_.add("Links and properties of participants, left out", name);
        return true;
    }

    void readNumbering()
    {
        in_.skipSpaces();
        const bool isOn = !take("off");
        bool isPlain = isOn ? !hasMessages_ : !isNumbered_;
        for (int count = 0; isOn && count < 2; ++count) {
            in_.skipSpaces();
            const std::string_view number = in_.takeWhile([](char c) { return isDigit(c) || c == '.'; });
            isPlain = isPlain && (number.empty() || number == "1");
        }
        if (in_.skipSpaces(); in_.peek() != '#')
            in_.endStatement("a number or the end of the line");
        if (!isPlain)
            notes_.add("Numberings that start, step or stop otherwise, drawn as 1, 2, 3 throughout", statement());
        isNumbered_ = isNumbered_ || isOn;
    }

    void readNote()
    {
        in_.skipSpaces();
        const auto* side = std::ranges::find_if(noteSideWords, [&](std::string_view words) { return take(words); });
        if (side == noteSideWords.end())
            in_.failExpecting(R"("over", "left of" or "right of")");
        SequenceStep note{.kind = StepKind::Note, .side = static_cast<NoteSide>(side - noteSideWords.begin())};
        const std::string_view first = takeName();
        const std::string_view last = note.side == NoteSide::Over && in_.take(",") ? takeName() : first;
        in_.expect(":");
        built_.mention(first);
        built_.mention(last);
        note.from = first;
        note.to = last;
        note.label = takeSequenceText(in_, notes_);
        built_.addStep(std::move(note), statement());
    }

    void skipCentralMark()
    {
        in_.skipSpaces();
        if (in_.take("()"))
            notes_.add("Circles at the ends of messages, left out");
        in_.skipSpaces();
    }

    void readMessage()
    {
        const std::string_view sender = takeName(true);
        skipCentralMark();
        const MessageArrow* arrow = messageArrowAt(in_);
        if (!arrow)
            in_.failExpecting(R"(an arrow such as "->>")");
        in_.advance(arrow->text.size());
        skipCentralMark();
        const bool activates = in_.take("+");
        const bool deactivates = !activates && in_.take("-");
        const std::string_view receiver = takeName();
        in_.expect(":");
        built_.mention(sender);
        built_.mention(receiver);

        SequenceStep message{.kind = arrow->kind,
                             .from = Id(sender),
                             .to = Id(receiver),
                             .label = takeSequenceText(in_, notes_),
                             .head = arrow->head};
        if (arrow->barb != MessageArrow::Barb::Whole)
            notes_.add("Half arrowheads, drawn whole", arrow->text);
        if (arrow->barb == MessageArrow::Barb::HalfAtSender)
            std::swap(message.from, message.to);
        built_.addMessage(std::move(message), statement());
        hasMessages_ = true;
        if (activates)
            built_.activate(receiver, statement());
        if (deactivates)
            built_.deactivate(sender, statement());
    }

    Scanner& in_;
    Notes& notes_;
    SequenceBuilder built_;
    std::size_t start_ = 0; ///< Of the statement.
    std::vector<OpenFrame> openFrames_;
    Label title_;
    bool isNumbered_ = false;
    bool hasMessages_ = false;
};

} // namespace

Graph readSequenceDiagram(Scanner& in, Notes& notes)
{
    return SequenceDiagramReader(in, notes).read();
}

} // namespace nearside::mermaid
