#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/document/sequence_structure.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/labels.h"
#include "core/formats/mermaid/names.h"
#include "core/formats/mermaid/sequence_syntax.h"

#include <QByteArray>

namespace nearside::mermaid {
namespace {

/// True for an id such as the editor makes up, which would tell a reader of the text nothing.
bool looksMadeUp(const Id& id)
{
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    return id.size() == derivedId(0).size() &&
           std::ranges::all_of(id, [&](char c) { return isLower(c) || isDigit(c); }) &&
           std::ranges::adjacent_find(id, [&](char a, char b) { return isDigit(a) && isLower(b); }) != id.end();
}

/// Dashes may join its words, and spaces too if it needs no alias.
bool isNameOfParticipant(std::string_view id, bool needsAlias)
{
    Scanner in(id, {0, id.size()});
    do {
        const std::string_view word = in.takeWhile([](char c) { return c != ' ' && c != '-'; });
        if (mermaidNameFor(word, GraphKind::Sequence) != word || in.sees("-x") || in.sees("-X") ||
            (in.sees(" ") && (needsAlias || !isPlainName(word, GraphKind::Sequence))))
            return false;
    } while (in.take(" ") || in.take("-"));
    return true;
}

std::vector<std::string> namesOfParticipants(const std::vector<Participant>& participants)
{
    constexpr std::size_t longest = 24;
    NamePool pool;
    std::vector<std::string> names(participants.size());
    for (std::size_t index = 0; index < names.size(); ++index)
        if (const Id& id = participants[index].id;
            !looksMadeUp(id) && isNameOfParticipant(id, participants[index].label.text() != id) && pool.claim(id))
            names[index] = id;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!names[index].empty())
            continue;
        const Participant& participant = participants[index];
        const std::string words = looksMadeUp(participant.id) ? participant.label.text() : participant.id;
        names[index] =
            pool.claimLike(words.empty() ? "P" : mermaidNameFor(firstCharacters(words, longest), GraphKind::Sequence));
    }
    return names;
}

/// A `#` cannot stand for a colour here, since it starts a comment.
std::string colorAsFunction(Color color)
{
    const std::string channels =
        std::to_string(color.red) + ", " + std::to_string(color.green) + ", " + std::to_string(color.blue);
    return color.alpha == 255 ? "rgb(" + channels + ')'
                              : "rgba(" + channels + ", " + formatNumber(roundToDecimals(color.alpha / 255.0, 3)) + ')';
}

std::string_view arrowOfMessage(const SequenceStep& message)
{
    StepKind kind = message.kind;
    MessageHead head = message.head;
    if (kind != StepKind::Reply && head != MessageHead::Usual) {
        kind = head == MessageHead::Open ? StepKind::Async : StepKind::Call;
        head = head == MessageHead::Open ? MessageHead::Usual : head;
    }
    const auto fits = [&](const MessageArrow& arrow) { return arrow.kind == kind && arrow.head == head; };
    return std::ranges::find_if(messageArrows, fits)->text;
}

class SequenceDiagramWriter {
public:
    SequenceDiagramWriter(const SequenceBody& sequence, Notes& notes)
        : sequence_(sequence), structure_(sequence), notes_(notes), names_(namesOfParticipants(sequence.participants)),
          isCreated_(names_.size())
    {}

    std::string write()
    {
        if (sequence_.numbered)
            addLine("autonumber");
        findCreated();
        declareUntilCreated();
        for (std::size_t step = 0; step < sequence_.steps.size(); ++step)
            writeStep(step);
        return std::move(text_);
    }

private:
    void addLine(const std::string& line)
    {
        constexpr std::size_t deepestIndent = 12;
        text_.append(4 * std::min(depth_, deepestIndent), ' ').append(line).push_back('\n');
    }

    /// With a space before it, unless it is empty.
    std::string textOf(const Label& label, std::string reserved = "#;")
    {
        const std::string plain = label.text();
        if (std::ranges::any_of(label.runs,
                                [](const TextRun& run) { return run.format != TextFormat{.math = run.format.math}; }))
            notes_.add("Texts in a sequence, written without their formatting", plain);
        if (wrapPrefixLength(plain) > 0)
            reserved += ':';
        // Nothing here is between quotes.
        const std::string written = writeLabel(label, Markup::Sequence, reserved);
        return written.empty() ? written
                               : ' ' + QByteArray::fromStdString(written).replace("#quot;", "\"").toStdString();
    }

    /// Mermaid orders participants as they are declared, and a created one is declared at its first message. So that
    /// must come before any to its right are needed. Nor can it be in a box.
    void findCreated()
    {
        std::size_t firstNeed = sequence_.steps.size();
        for (std::size_t index = names_.size(); index-- > 0;) {
            const SequenceStructure::Life& life = structure_.lives[index];
            isCreated_[index] =
                life.isCreated && life.firstStep <= firstNeed && sequence_.participants[index].box.empty();
            if (life.isCreated && !isCreated_[index])
                notes_.add(
                    "Created participants that Mermaid could not put in their places, written as there from the start",
                    sequence_.participants[index].label.text());
            firstNeed = std::min(firstNeed, life.firstStep.value_or(firstNeed));
        }
    }

    void declareNext(const std::string& prefix = {})
    {
        const Participant& participant = sequence_.participants[declared_];
        const std::string& name = names_[declared_++];
        const std::string alias = textOf(participant.label);
        addLine(prefix + (participant.isActor ? "actor " : "participant ") + name +
                (alias == ' ' + name ? "" : " as" + alias));
    }

    void declareUntilCreated()
    {
        while (declared_ < names_.size() && !isCreated_[declared_]) {
            if (sequence_.participants[declared_].box.empty())
                declareNext();
            else
                declareNextBox();
        }
    }

    /// It always has a colour, or else the first word of its title might be taken for one.
    void declareNextBox()
    {
        const ParticipantBox& box = sequence_.boxes[boxesDeclared_];
        addLine("box " + (box.fill.visible() ? colorAsFunction(box.fill) + textOf(box.label, "#;)")
                                             : "transparent" + textOf(box.label)));
        ++depth_;
        while (declared_ <= structure_.boxes[boxesDeclared_].last)
            declareNext();
        --depth_;
        addLine("end");
        ++boxesDeclared_;
    }

    void writeStep(std::size_t index)
    {
        const SequenceStep& step = sequence_.steps[index];
        const SequenceStructure::Step& known = structure_.steps[index];
        if (step.isMessage())
            writeMessage(step, index);
        else if (step.kind == StepKind::Note)
            writeNote(step, known);
        else if (step.kind == StepKind::Activate)
            addLine("activate " + names_[known.to]);
        else if (!step.isEndOfBar())
            writeLineOfFrame(step, sequence_.steps[known.opening]);
        else if (known.senderActivations > 0)
            addLine("deactivate " + names_[known.from]);
    }

    void writeMessage(const SequenceStep& message, std::size_t index)
    {
        const SequenceStructure::Step& step = structure_.steps[index];
        const std::string& sender = names_[step.from];
        const std::string& receiver = names_[step.to];
        if (isCreated_[step.to] && structure_.creates(index)) {
            declareNext("create ");
            declareUntilCreated();
            if (message.destroys || message.destroysSender)
                notes_.add("Messages that both create and destroy, written as only creating", message.label.text());
        } else {
            if (message.destroysSender && !(message.destroys && sender == receiver))
                addLine("destroy " + sender);
            if (message.destroys)
                addLine("destroy " + receiver);
        }
        const bool deactivates = message.deactivates && step.senderActivations > 0;
        const bool startsWithX = isOneOf(receiver.front(), "xX"); // Straight after a dash, that would be an arrow.
        const std::string sign = deactivates ? (startsWithX ? "- " : "-") : message.activates ? "+" : "";
        addLine(sender + std::string(arrowOfMessage(message)) + sign + receiver + ':' + textOf(message.label));
        if (deactivates && message.activates)
            addLine("activate " + receiver);
    }

    void writeNote(const SequenceStep& note, const SequenceStructure::Step& step)
    {
        const auto [first, last] = std::minmax(step.from, step.to);
        const std::string names = note.side == NoteSide::Over && first != last
                                      ? names_[step.from] + ',' + names_[step.to]
                                      : names_[note.side == NoteSide::Left ? first : last];
        addLine("Note " + std::string(noteSideWords[static_cast<std::size_t>(note.side)]) + ' ' + names + ':' +
                textOf(note.label));
    }

    void writeLineOfFrame(const SequenceStep& line, const SequenceStep& opening)
    {
        const FrameWords& words = *std::ranges::find(frameWords, opening.kind, &FrameWords::kind);
        if (!line.opensFrame())
            --depth_;
        if (line.kind == StepKind::End)
            return addLine("end");
        const bool isSection = line.kind == StepKind::Else && !words.section.empty();
        if (line.kind == StepKind::Else && !isSection) {
            notes_.add("Sections of a frame that Mermaid cannot divide, written as frames of their own", words.opening);
            addLine("end");
        }
        if (opening.kind != StepKind::Shade)
            addLine(std::string(isSection ? words.section : words.opening) + textOf(line.label));
        else
            addLine(opening.fill.visible() ? "rect " + colorAsFunction(opening.fill) : "rect");
        ++depth_;
    }

    const SequenceBody& sequence_;
    SequenceStructure structure_;
    Notes& notes_;
    std::vector<std::string> names_;
    std::vector<bool> isCreated_; ///< In the text.
    std::size_t declared_ = 0;
    std::size_t boxesDeclared_ = 0;
    std::size_t depth_ = 1;
    std::string text_ = "sequenceDiagram\n";
};

} // namespace

std::string writeSequenceDiagram(const Graph& graph, Notes& notes)
{
    return SequenceDiagramWriter(*graph.nodes.front().element.as<SequenceBody>(), notes).write();
}

} // namespace nearside::mermaid
